format: 1
id: clock-not-synchronised
title: Node clocks are not synchronised
severity: warning
explanation: >-
  A node has no working time source, or its clock differs from its peers'. Fresh certificates and tokens are then
  refused as not yet valid. Blocked NTP traffic (UDP 123) and unreachable default servers are the usual causes.
remedy: |
  Check each node: `oc debug node/NODE -- chroot /host chronyc -n sources`
  If it has no source, give chrony a reachable server, on OpenShift with a MachineConfig for `/etc/chrony.conf`, which reboots the nodes in turn.
match:
  error:
    any:
      - oneOf:
          - prober found high clock drift
          - the clock difference against peer
        where: error.count >= 10 || error.pasted
      - oneOf:
          - service account token is not valid yet
          - service account token is issued in the future
        where: error.count >= 10 || error.pasted
      - condition: { kind: Alert, type: Firing, name: [NodeClockNotSynchronising, NodeClockSkewDetected] }
        where: error.kind == 'Alert'
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeClockNotSynchronising.md
source:
  - etcd-io/etcd server/etcdserver/api/rafthttp/probing_status.go
  - kubernetes/kubernetes pkg/serviceaccount/claims.go
keywords: [ntp, chrony, clock skew, NodeClockNotSynchronising]
examples:
  - name: etcd peers disagree on the time
    expect: match
    paste: |
      {"level":"warn","ts":"2025-03-04T10:00:00.120Z","caller":"rafthttp/probing_status.go:82","msg":"prober found high clock drift","round-tripper-name":"ROUND_TRIPPER_RAFT_MESSAGE","remote-peer-id":"a1b2c3d4e5f60718","clock-drift":"41.2s","rtt":"1.1ms"}
  - name: a peer is down
    expect: no-match
    paste: |
      {"level":"warn","ts":"2025-03-04T10:00:00.120Z","caller":"rafthttp/probing_status.go:68","msg":"prober detected unhealthy status","remote-peer-id":"a1b2c3d4e5f60718","rtt":"0s"}
