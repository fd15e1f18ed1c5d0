format: 1
id: samples-operator-crashes-on-its-maps
title: The samples operator crashes, because two of its workers use the same map
severity: warning
explanation: >-
  It reads its list of sample files without a lock while another worker rebuilds it. It recovers when it restarts.
remedy: |
  Check that it is running again: `oc get pods -n openshift-cluster-samples-operator`
  Update to a release that has the fix.
match:
  error:
    contains: ['fatal error: concurrent map', cluster-samples-operator/pkg/stub]
    regex: '\(\*Handler\)\.createSamples'
explains:
  - { kind: ClusterOperator, name: openshift-samples }
defects: [{ id: OCPBUGS-45049 }]
source: openshift/cluster-samples-operator pkg/stub/handler.go
examples:
  - name: the crash
    expect: match
    paste: |
      fatal error: concurrent map iteration and map write

      goroutine 214 [running]:
      github.com/openshift/cluster-samples-operator/pkg/stub.(*Handler).createSamples(0xc000a4e000)
  - name: another program
    expect: no-match
    paste: |
      fatal error: concurrent map iteration and map write

      goroutine 214 [running]:
      main.report(0xc000a4e000)
