format: 1
id: pod-addresses-exhausted
title: A node has no free pod IP addresses
severity: error
explanation: Every address in the node's pod subnet is reserved. Either the node may run more pods than the subnet holds, or reservations leaked when sandboxes were not torn down.
remedy: |
  Count the node's pods and compare with the range: `oc get pods -A --field-selector spec.nodeName={{ error.about.node }}`
  If there are far fewer pods, reservations have leaked: compare `/var/lib/cni/networks/` with `crictl pods`. Drain the node before removing any, since removing a live one gives two pods one address.
  Otherwise lower the kubelet's `maxPods` or add nodes.
match:
  error:
    any:
      - oneOf: [no IP addresses available in range set, no IP addresses available in network]
      - contains: [failed to assign pod addresses, range is full]
source:
  - containernetworking/plugins plugins/ipam/host-local/backend/allocator/allocator.go
  - ovn-org/ovn-kubernetes go-controller/pkg/ovn/base_network_controller_pods.go
keywords: [IPAM, host-local]
examples:
  - name: host-local has no address left
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": failed to allocate for range 0: no IP addresses available in range set: 192.0.2.1-192.0.2.254'
  - name: OVN-Kubernetes has no address left
    expect: match
    paste: 'failed to assign pod addresses for pod default/shop/web-0 on switch: worker-0, err: range is full'
  - name: the Service range is full
    expect: no-match
    paste: 'Internal error occurred: failed to allocate a serviceIP: range is full'
