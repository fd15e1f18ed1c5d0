format: 1
id: driver-operator-panics-on-labels
title: A CSI driver operator panics while it applies its CSIDriver object
severity: error
confidence: confirmed
explanation: >-
  When the existing object has a label that must be kept and the operator's own copy has none, the operator writes to a map
  that it never made. It then stops reconciling the driver.
remedy: |
  Look at the object's labels: `oc get csidriver --show-labels`
  Update to a release that has the fix.
match:
  error:
    contains: [assignment to entry in nil map, resourceapply.]
    regex: resourceapply\.ApplyCSIDriver\(
explains:
  - { kind: ClusterOperator, name: storage }
defects: [{ id: OCPBUGS-60597 }]
source: openshift/library-go pkg/operator/resource/resourceapply/storage.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: assignment to entry in nil map

      goroutine 214 [running]:
      github.com/openshift/library-go/pkg/operator/resource/resourceapply.ApplyCSIDriver({0x3a1b2c0, 0xc000a4e000})
  - name: another kind
    expect: no-match
    paste: |
      panic: assignment to entry in nil map

      goroutine 214 [running]:
      github.com/openshift/library-go/pkg/operator/resource/resourceapply.ApplyDeployment({0x3a1b2c0, 0xc000a4e000})
