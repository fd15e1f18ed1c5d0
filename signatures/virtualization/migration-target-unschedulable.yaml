format: 1
id: migration-target-unschedulable
title: No node can take a virtual machine that is to migrate
severity: error
role: symptom
explanation: >-
  The target pod needs the machine's full resources a second time, on another node that has the same CPU model and features.
  With the host-model CPU, older or different processors do not qualify.
remedy: |
  Read the scheduler's reason on the pending virt-launcher pod: `oc get pods -A -l kubevirt.io=virt-launcher --field-selector status.phase=Pending`
match:
  error:
    contains: [Migration target pod for VMI, is currently unschedulable]
explainedBy:
  - scheduling-insufficient-resources
  - scheduling-selector-matches-no-node
  - scheduling-taint-not-tolerated
  - scheduling-spread-rules-unmet
  - scheduling-nodes-cordoned
source: kubevirt/kubevirt pkg/virt-controller/watch/migration/migration.go
examples:
  - name: there is no room
    expect: match
    paste: |
      Migration target pod for VMI [shop/db] is currently unschedulable.
  - name: the pod is made
    expect: no-match
    paste: |
      Created migration target pod virt-launcher-db-x7k2p
