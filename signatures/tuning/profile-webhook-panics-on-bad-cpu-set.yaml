format: 1
id: profile-webhook-panics-on-bad-cpu-set
title: The PerformanceProfile webhook panics instead of naming an invalid CPU set
severity: error
explanation: >-
  When a field under spec.cpu cannot be parsed, validation carries on with no CPU lists and panics. The profile is refused
  with no hint of the mistake.
remedy: |
  Check reserved, isolated, offlined and shared under spec.cpu: each must be a list of numbers and ranges, such as 0-3,8.
  Releases with the fix name the bad value.
match:
  error:
    contains: [vwb.performance.openshift.io, nil pointer dereference]
defects: [{ id: OCPBUGS-45346 }]
source: openshift/cluster-node-tuning-operator pkg/apis/performanceprofile/v2/performanceprofile_validation.go
examples:
  - name: the webhook panics
    expect: match
    paste: |
      admission webhook "vwb.performance.openshift.io" denied the request: panic: runtime error: invalid memory address or nil pointer dereference [recovered]
  - name: the webhook gives its reason
    expect: no-match
    paste: |
      admission webhook "vwb.performance.openshift.io" denied the request: spec.cpu: reserved and isolated cpus overlap
