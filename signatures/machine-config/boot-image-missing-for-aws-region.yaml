format: 1
id: boot-image-missing-for-aws-region
title: Boot image updates fail, because the release lists no AMI for this AWS region
severity: error
explanation: >-
  The stream metadata, OKD's above all, has an AMI for only some regions. The controller treats a missing one as an error
  and degrades the machine-config operator.
remedy: |
  See which MachineSets are managed: `oc get machineconfiguration.operator.openshift.io cluster -o jsonpath='{.spec.managedBootImages}'`
  Take them out of spec.managedBootImages and keep their AMI up to date yourself, or update to a release that has the fix.
match:
  error:
    contains: [error syncing MAPI MachineSet, failed to get AMI for region]
explains:
  - { kind: ClusterOperator, name: machine-config }
defects: [{ id: OCPBUGS-55231 }]
source: openshift/machine-config-operator pkg/controller/machine-set-boot-image/platform_helpers.go
examples:
  - name: the sync fails
    expect: match
    paste: |
      error syncing MAPI MachineSet demo-worker-a: failed to reconcile machineset demo-worker-a, err: failed to get AMI for region eu-west-1: x86_64: No AWS images in region eu-west-1
  - name: a fixed controller falls back
    expect: no-match
    paste: |
      I0304 10:00:00.000000       1 platform_helpers.go:140] failed to get AMI for region eu-west-1: x86_64: No AWS images in region eu-west-1
