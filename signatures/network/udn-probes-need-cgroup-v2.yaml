format: 1
id: udn-probes-need-cgroup-v2
title: Kubelet probes cannot reach pods on a user-defined network on nodes with cgroup v1
severity: info
role: note
explanation: >-
  OVN-Kubernetes lets the kubelet through to such pods by its cgroup v2 path. This matters only where a primary user-defined
  network is in use.
remedy: |
  Move the nodes to cgroup v2 before you use primary user-defined networks.
match:
  error:
    contains: [UDN are not supported on the node, as it uses cgroup v1]
defects: [{ id: OCPBUGS-49933 }]
source: ovn-kubernetes/ovn-kubernetes go-controller/pkg/node/udn_isolation.go
examples:
  - name: the warning
    expect: match
    paste: |
      Kubelet probes for UDN are not supported on the node worker-0 as it uses cgroup v1.
  - name: the kubelet's own warning
    expect: no-match
    paste: |
      cgroup v1 support is in maintenance mode, please migrate to cgroup v2
