format: 1
id: azure-load-balancer-expects-scale-sets
title: Azure load balancers do not take the cluster's machines, which are treated as scale set instances
severity: error
confidence: possible
explanation: >-
  Clusters installed before 4.9 do not state vmType in their cloud configuration, and in affected releases its default
  became vmss. OpenShift's machines are standard virtual machines.
remedy: |
  Check for vmType: `oc get configmap cloud-provider-config -n openshift-config -o yaml`
  If it is missing, update to a release that has the fix.
match:
  error:
    contains: [not a vmss instance]
    oneOf: [EnsureHostInPool, failed to ensure load balancer]
    where: cluster.version.matches('^4[.]1[45][.]')
defects: [{ id: OCPBUGS-25483 }]
source: openshift/cloud-provider-azure pkg/provider/azure_vmss.go
examples:
  - name: on 4.14
    expect: match
    objects:
      - kind: ClusterVersion
        metadata: { name: version }
        status: { desired: { version: '4.14.5' }, history: [{ state: Completed, version: '4.14.5' }] }
    events:
      - kind: Service
        namespace: shop
        name: web
        reason: SyncLoadBalancerFailed
        message: 'Error syncing load balancer: failed to ensure load balancer: not a vmss instance'
  - name: on another Kubernetes
    expect: no-match
    events:
      - kind: Service
        namespace: shop
        name: web
        reason: SyncLoadBalancerFailed
        message: 'Error syncing load balancer: failed to ensure load balancer: not a vmss instance'
