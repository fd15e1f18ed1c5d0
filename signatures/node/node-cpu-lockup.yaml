format: 1
id: node-cpu-lockup
title: A CPU of a node was stuck for many seconds
severity: error
explanation: >-
  On a virtual machine the host usually did not run it: overcommitment, a snapshot or a migration. On hardware,
  suspect the driver in the stack trace.
remedy: |
  Read the trace with `journalctl -k`, and check steal time and the hypervisor's events at that moment.
match:
  error:
    contains: 'BUG: soft lockup - CPU'
links:
  - https://github.com/kubernetes/kubernetes/issues/37853
examples:
  - name: a soft lockup
    expect: match
    logs:
      journal/worker-0: |
        Mar 04 10:00:00 worker-0 kernel: watchdog: BUG: soft lockup - CPU#3 stuck for 48s! [kubelet:2200]
  - name: the watchdog starts
    expect: no-match
    paste: 'Mar 04 10:00:00 worker-0 kernel: NMI watchdog: Enabled. Permanently consumes one hw-PMU counter.'
