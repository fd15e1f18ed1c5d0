format: 1
id: multus-parent-interface-missing
title: A secondary network needs the interface {{ error.link }}, which the node lacks
severity: error
explanation: A macvlan, ipvlan or VLAN network names a `master` interface that does not exist on the node where the pod landed.
remedy: |
  List the node's interfaces: `oc debug node/{{ error.about.node }} -- ip -brief link`
  Correct `master` in the NetworkAttachmentDefinition, create the interface, or keep the pod on nodes that have it.
match:
  error:
    contains: [failed to lookup master, Link not found]
    regex: failed to lookup master "(?<link>[^"]+)"
source:
  - containernetworking/plugins plugins/main/macvlan/macvlan.go
  - containernetworking/plugins plugins/main/ipvlan/ipvlan.go
examples:
  - name: the interface is absent
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": error adding container to network "vlan20": failed to lookup master "ens224": Link not found'
    binds: { error.link: ens224 }
  - name: the interface is busy
    expect: no-match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": error adding container to network "vlan20": failed to create macvlan: device or resource busy'
