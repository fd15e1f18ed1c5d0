format: 1
id: drain-ignores-daemon-sets
title: A drain leaves DaemonSet pods on the node
severity: info
role: noise
explanation: They would be recreated at once, so every drain skips them and says so at warning or error level. A drain that is stuck names the pod that it cannot evict.
match:
  line:
    contains: ignoring DaemonSet-managed Pods
    excludes: [error when evicting, cannot delete]
    log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/kubectl/pkg/drain/filters.go
examples:
  - name: the drain skips them
    expect: match
    logs:
      shop/web-0/web: |
        E0105 10:00:00.000000       1 drain_controller.go:144] WARNING: ignoring DaemonSet-managed Pods: openshift-dns/dns-default-b2x4z
  - name: the drain was not told to skip them
    expect: no-match
    logs:
      shop/web-0/web: |
        error: cannot delete DaemonSet-managed Pods (use --ignore-daemonsets to ignore): openshift-dns/dns-default-b2x4z
