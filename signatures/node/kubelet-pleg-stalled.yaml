format: 1
id: kubelet-pleg-stalled
title: The container runtime is too slow to list a node's containers
severity: error
confidence: possible
explanation: >-
  The kubelet has not finished one pass over its containers for minutes and marks the node not ready. The runtime is
  overloaded or stuck on one container, often through slow disks, a hung mount or too many pods.
remedy: |
  On the node: `time crictl ps -a; uptime; ps -eo stat,pid,wchan,cmd | grep ^D`
  Look for the container that calls time out on: `journalctl -u crio -u containerd -u kubelet`
match:
  error:
    contains: pleg was last seen active
    excludes:
      - 2562047h
recovered:
  contains: 'status is now: NodeReady'
explainedBy:
  - node-out-of-memory
  - node-tasks-blocked
  - node-cpu-lockup
  - node-process-limit-reached
source: kubernetes/kubernetes pkg/kubelet/pleg/generic.go
keywords: [PLEG is not healthy, NotReady]
examples:
  - name: stalled
    expect: match
    paste: 'PLEG is not healthy: pleg was last seen active 7m12.4s ago; threshold is 3m0s'
  - name: the kubelet has only just started
    expect: no-match
    paste: 'PLEG is not healthy: pleg has yet to be successful'
