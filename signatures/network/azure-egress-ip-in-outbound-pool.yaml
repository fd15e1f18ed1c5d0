format: 1
id: azure-egress-ip-in-outbound-pool
title: Azure refuses an egress IP, because the node's backend pool has an outbound rule
severity: error
explanation: >-
  The controller adds the address to the same load balancer pool as the node. Azure forbids secondary addresses in a pool
  that an outbound rule uses, as on private clusters.
remedy: |
  See which addresses are refused: `oc get cloudprivateipconfigs.cloud.network.openshift.io -o yaml`
  Update to a release that has the fix. It leaves the address out of the pool, so traffic beyond the subnet then needs a route of its own, such as a NAT gateway.
match:
  error:
    contains: [OutboundRuleCannotBeUsedWithBackendAddressPoolThatIsReferencedBySecondaryIpConfigs]
    oneOf: [cloud assignment request, CloudPrivateIPConfig]
defects: [{ id: OCPBUGS-5491 }]
source:
  - openshift/cloud-network-config-controller pkg/cloudprovider/azure.go
  - openshift/cloud-network-config-controller pkg/controller/cloudprivateipconfig/cloudprivateipconfig_controller.go
examples:
  - name: the assignment fails
    expect: match
    paste: |
      Error processing cloud assignment request, err: network.InterfacesClient#CreateOrUpdate: Failure sending request: Code="OutboundRuleCannotBeUsedWithBackendAddressPoolThatIsReferencedBySecondaryIpConfigs"
  - name: the address is taken
    expect: no-match
    paste: |
      Error processing cloud assignment request, err: network.InterfacesClient#CreateOrUpdate: Failure sending request: Code="PrivateIPAddressInUse"
