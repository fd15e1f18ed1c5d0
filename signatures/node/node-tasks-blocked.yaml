format: 1
id: node-tasks-blocked
title: Processes on a node are stuck in the kernel for minutes
severity: error
explanation: >-
  They wait uninterruptibly, nearly always for storage: a stalled disk, or an NFS, Ceph or iSCSI server that does not
  answer.
remedy: |
  Read the stack under the message with `journalctl -k`, which names the filesystem or driver.
  List those still stuck: `ps -eo stat,pid,wchan:30,cmd | grep ^D`
match:
  error:
    contains: blocked for more than
    regex: task .{1,40}:\d+ blocked for more than \d+ seconds
explainedBy:
  - node-filesystem-failed
  - nfs-server-unreachable
  - ceph-cluster-full
links:
  - https://github.com/kubernetes/node-problem-detector/blob/master/config/kernel-monitor.json
keywords: [hung task, TaskHung]
examples:
  - name: a hung task
    expect: match
    logs:
      journal/worker-0: |
        Mar 04 10:00:00 worker-0 kernel: INFO: task crio:2100 blocked for more than 122 seconds.
  - name: an application's own warning
    expect: no-match
    paste: Thread worker-3 has been blocked for more than 2000 ms
