format: 1
id: rps-mask-set-twice
title: A performance profile is degraded, because it sets the RPS mask twice
severity: warning
explanation: >-
  The mask is set both by TuneD and by a file in sysctl.d. TuneD's remark on that is taken for a failure, although both give
  the same mask.
remedy: |
  Nothing is wrong with the node's tuning. Update to a release that has the fix to clear the condition.
match:
  error:
    contains: ['TuneD stderr: ', net.core.rps_default_mask]
    excludes: [does not exist, Invalid argument]
explains:
  - { kind: ClusterOperator, name: node-tuning }
defects: [{ id: OCPBUGS-24638 }]
source: openshift/cluster-node-tuning-operator pkg/tuned/status.go
examples:
  - name: the mask is overridden
    expect: match
    paste: |
      TuneD daemon issued one or more error message(s) during profile application. TuneD stderr: net.core.rps_default_mask
  - name: another sysctl
    expect: no-match
    paste: |
      TuneD daemon issued one or more error message(s) during profile application. TuneD stderr: vm.swappiness
