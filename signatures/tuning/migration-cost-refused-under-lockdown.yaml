format: 1
id: migration-cost-refused-under-lockdown
title: A performance profile is degraded, because Secure Boot forbids one scheduler setting
severity: warning
explanation: >-
  The profile writes migration_cost_ns through debugfs, which kernel lockdown closes. The setting is no longer recommended,
  and the rest of the profile is applied.
remedy: |
  Check on the node that lockdown is on: `cat /sys/kernel/security/lockdown`
  Update to a release that has the fix, which drops the setting. Do not turn Secure Boot off for this.
match:
  error:
    contains: migration_cost_ns
    oneOf: [Error writing value '5000000', Operation not permitted]
explains:
  - { kind: ClusterOperator, name: node-tuning }
defects: [{ id: OCPBUGS-38900 }]
source:
  - redhat-performance/tuned tuned/plugins/plugin_scheduler.py
  - openshift/cluster-node-tuning-operator assets/performanceprofile/tuned/openshift-node-performance
examples:
  - name: the write is refused
    expect: match
    paste: |
      TuneD stderr: ERROR tuned.plugins.plugin_scheduler: Error writing value '5000000' to 'migration_cost_ns'
  - name: the profile is printed
    expect: no-match
    paste: |
      sched_migration_cost_ns=5000000
