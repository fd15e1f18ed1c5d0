format: 1
id: process-killed-at-memory-limit
title: The kernel kills {{ error.process }} at the memory limit of its container
severity: error
explanation: >-
  The node has memory, but this cgroup does not. If the victim is not the main process, the container may go on
  running with no restart to show for it.
remedy: |
  Find the pod by the UID in the `oom-kill:` line beside this one: `journalctl -k | grep oom-kill`
  Raise that container's memory limit, or lower its use.
match:
  error:
    contains: 'Memory cgroup out of memory: Kill'
    regex: process \d+ \((?<process>[^)]+)\)
explainedBy:
  - container-out-of-memory
links:
  - https://github.com/kubernetes/node-problem-detector/blob/master/config/kernel-monitor.json
keywords: [oom-killer]
examples:
  - name: a limit is reached
    expect: match
    logs:
      journal/worker-0: |
        Mar 04 10:00:00 worker-0 kernel: Memory cgroup out of memory: Killed process 4100 (java) total-vm:5242880kB, anon-rss:2090000kB, file-rss:0kB
    binds: { error.process: java }
  - name: the whole node is out
    expect: no-match
    paste: 'kernel: Out of memory: Killed process 4100 (java) total-vm:5242880kB, anon-rss:2090000kB, file-rss:0kB'
