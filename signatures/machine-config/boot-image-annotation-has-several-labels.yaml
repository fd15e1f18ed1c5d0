format: 1
id: boot-image-annotation-has-several-labels
title: Boot image updates fail on a MachineSet whose capacity annotation lists several labels
severity: error
confidence: confirmed
explanation: >-
  The controller takes everything after kubernetes.io/arch= in the autoscaler's labels annotation for the architecture. A
  second label makes that value invalid, and the degraded machine-config operator holds up a cluster update.
remedy: |
  Find the MachineSets: `oc get machinesets.machine.openshift.io -n openshift-machine-api -o yaml | grep capacity.cluster-autoscaler.kubernetes.io/labels`
  Reorder each list so that kubernetes.io/arch comes last, or update to a release that has the fix.
match:
  error:
    contains: 'invalid architecture value found in annotation: '
    regex: 'found in annotation: \S*kubernetes\.io/arch=\w+,'
explains:
  - { kind: ClusterOperator, name: machine-config }
defects: [{ id: OCPBUGS-60119 }]
source: openshift/machine-config-operator pkg/controller/machine-set-boot-image/ms_helpers.go
examples:
  - name: a zone label follows
    expect: match
    paste: |
      error syncing MAPI MachineSet demo-worker-a: failed to fetch arch during machineset sync: invalid architecture value found in annotation: kubernetes.io/arch=amd64,topology.ebs.csi.aws.com/zone=eu-west-1a
  - name: the architecture is mistyped
    expect: no-match
    paste: |
      failed to fetch arch during machineset sync: invalid architecture value found in annotation: kubernetes.io/arch=x86
