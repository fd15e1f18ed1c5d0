format: 1
id: multus-attachment-definition-missing
title: The NetworkAttachmentDefinition {{ error.network }} does not exist in {{ error.project }}
severity: error
explanation: A pod's `k8s.v1.cni.cncf.io/networks` annotation names a network that Multus cannot find. A name without a namespace is looked up in the pod's own.
remedy: |
  See where the network is defined: `oc get network-attachment-definitions -A`
  Create it in {{ error.project }}, or write `NAMESPACE/NAME` in the annotation.
match:
  error:
    contains: [cannot find a network-attachment-definition, not found]
    regex: definition \((?<network>[^)]+)\) in namespace \((?<project>[^)]+)\)
source: k8snetworkplumbingwg/multus-cni pkg/k8sclient/k8sclient.go
examples:
  - name: the network is absent
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: NoNetworkFound
        message: 'cannot find a network-attachment-definition (vlan20) in namespace (shop): network-attachment-definitions.k8s.cni.cncf.io "vlan20" not found'
    binds: { error.network: vlan20, error.project: shop }
  - name: the API could not be asked
    expect: no-match
    paste: 'cannot find a network-attachment-definition (vlan20) in namespace (shop): context deadline exceeded'
