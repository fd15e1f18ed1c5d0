format: 1
id: node-out-of-memory
title: A node ran out of memory, and the kernel killed processes
severity: error
explanation: >-
  Memory went faster than the kubelet could evict. Pods use far more than they request, or too little is reserved for
  the system; the victim is not always the culprit.
remedy: |
  Find the largest users: `oc adm top pods -A --sort-by=memory`, or the task list in `journalctl -k`.
  Give them true requests and limits, reserve more with `autoSizingReserved: true` in a KubeletConfig (which reboots the nodes), or add memory.
match:
  error:
    oneOf:
      - System OOM encountered
      - 'Out of memory: Kill'
explains:
  - node-memory-pressure
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/SystemMemoryExceedsReservation.md
source: kubernetes/kubernetes pkg/kubelet/oom/oom_watcher_linux.go
keywords: [SystemOOM]
examples:
  - name: the kubelet reports it
    expect: match
    events:
      - kind: Node
        name: worker-0
        reason: SystemOOM
        message: 'System OOM encountered, victim process: java, pid: 4100'
  - name: only a container's limit
    expect: no-match
    paste: 'kernel: Memory cgroup out of memory: Killed process 4100 (java)'
