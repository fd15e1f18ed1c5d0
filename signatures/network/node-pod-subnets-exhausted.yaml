format: 1
id: node-pod-subnets-exhausted
title: The cluster network has no subnet left for a new node
severity: error
explanation: Each node takes one subnet of the cluster network, and all are given out. A node without one never gets a working pod network.
remedy: |
  Work out how many nodes `cidr` and `hostPrefix` allow: `oc get network.config cluster -o jsonpath='{.spec.clusterNetwork}'`
  Widen the cluster network (OVN-Kubernetes allows a shorter mask), or remove Node objects whose machines are gone for good.
match:
  error:
    any:
      - contains: [rror allocating network, no subnets available]
      - contains: error allocating networks for node
      - contains: there are no remaining CIDRs left to allocate
      - contains: 'status is now: CIDRNotAvailable'
explains: [flannel-pod-cidr-unset]
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/V4SubnetAllocationThresholdExceeded.md
source:
  - ovn-org/ovn-kubernetes go-controller/pkg/clustermanager/node/node_allocator.go
  - kubernetes/kubernetes pkg/controller/nodeipam/ipam/cidrset/cidr_set.go
examples:
  - name: OVN-Kubernetes has no subnet
    expect: match
    paste: 'error allocating network for node worker-9: no subnets available'
  - name: the controller manager has no range
    expect: match
    events:
      - kind: Node
        name: worker-9
        reason: CIDRNotAvailable
        message: 'Node worker-9 status is now: CIDRNotAvailable'
  - name: a cloud has no subnets
    expect: no-match
    paste: 'failed to create load balancer: no subnets available'
  - name: an older release
    expect: match
    paste: 'E0304 10:00:00.120000 1 master.go:812] Error allocating network for node worker-9: no subnets available.'
