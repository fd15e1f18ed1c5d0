format: 1
id: flannel-pod-cidr-unset
title: Flannel cannot start because the node has no pod CIDR
severity: error
explanation: Flannel takes the node's subnet from `spec.podCIDR`, which the controller manager sets only when it is given a cluster range. The cluster was usually created without `--pod-network-cidr`.
remedy: |
  Check the nodes: `kubectl get nodes -o custom-columns=NAME:.metadata.name,CIDR:.spec.podCIDR`
  Start kube-controller-manager with `--allocate-node-cidrs=true` and a `--cluster-cidr` equal to Flannel's `Network`.
match:
  error:
    contains: pod cidr not assigned
explains: [flannel-subnet-file-missing]
source: flannel-io/flannel pkg/subnet/kube/kube.go
examples:
  - name: no lease can be taken
    expect: match
    paste: 'E0304 10:00:00.000000       1 main.go:332] Error registering network: failed to acquire lease: node "worker-0" pod cidr not assigned'
  - name: the node cannot be read
    expect: no-match
    paste: 'E0304 10:00:00.000000       1 main.go:332] Error registering network: failed to acquire lease: node "worker-0" not found'
