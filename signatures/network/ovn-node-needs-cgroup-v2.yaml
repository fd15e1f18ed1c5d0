format: 1
id: ovn-node-needs-cgroup-v2
title: ovnkube-node does not start on a node with cgroup v1
severity: critical
explanation: >-
  Host isolation for user-defined networks looks for the kubelet's cgroup v2 path at start, even where no such network is
  used, and the pod exits when there is none.
remedy: |
  Check the node's mode, which is tmpfs for v1: `stat -fc %T /sys/fs/cgroup`
  Update to a release that has the fix, or move the node to cgroup v2.
match:
  error:
    contains: failed to find kubelet cgroup path
explains:
  - { kind: ClusterOperator, name: network }
defects: [{ id: OCPBUGS-50513 }]
source: ovn-kubernetes/ovn-kubernetes go-controller/pkg/node/udn_isolation.go
examples:
  - name: the path is not found
    expect: match
    paste: |
      F0304 10:00:00.000000 4021 ovnkube.go:137] failed to run ovnkube: failed to start node network controller: failed to find kubelet cgroup path: %!w(<nil>)
  - name: the path is found
    expect: no-match
    paste: |
      I0304 10:00:00.000000 4021 udn_isolation.go:120] Found kubelet cgroup path: system.slice/kubelet.service
