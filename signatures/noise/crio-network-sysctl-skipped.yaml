format: 1
id: crio-network-sysctl-skipped
title: CRI-O skips a default network sysctl for a pod on the host network
severity: info
role: noise
explanation: Such a pod shares the node's settings, so the default does not apply. The pod starts as usual.
match:
  line:
    contains: [kipping invalid sysctl, net.ipv4.ping_group_range, not allowed with host net enabled]
    log: {}
source: cri-o/cri-o server/sandbox_run_linux.go
examples:
  - name: the default is skipped
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 crio[2290]: time="2026-01-05 10:00:00.000000000Z" level=warning msg="Skipping invalid sysctl specified by config {net.ipv4.ping_group_range 0 2147483647}: \"net.ipv4.ping_group_range\" not allowed with host net enabled"
  - name: a sysctl that the pod asked for is skipped
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 crio[2290]: time="2026-01-05 10:00:00.000000000Z" level=warning msg="Skipping invalid sysctl specified over CRI {net.core.somaxconn 4096}: \"net.core.somaxconn\" not allowed with host net enabled"
