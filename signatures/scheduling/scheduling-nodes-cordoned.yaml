format: 1
id: scheduling-nodes-cordoned
title: The nodes that a pod could use are cordoned
severity: error
confidence: possible
explanation: >-
  A drain is under way or stuck, or a node was never uncordoned after maintenance.
remedy: |
  See which, and whether an update owns them: `oc get nodes; oc get machineconfigpool`
  If no work is under way on it: `oc adm uncordon NODE`
match:
  error:
    contains:
      - nodes are available
      - node(s) were unschedulable
    excludes:
      - 'Insufficient '
      - Too many pods
      - not-ready
      - unreachable
      # A node that got as far as these tests is not cordoned, so they are the reason.
      - "didn't "
      - volume
    where: |
      has(error.object.metadata)
        ? error.object.?spec.?nodeName.orValue('') == '' &&
          (!has(error.object.metadata.creationTimestamp) || minutesSince(error.object.metadata.creationTimestamp) >= 10.0)
        : error.pasted || error.minutes >= 10
recovered:
  oneOf:
    - 'Successfully assigned '
    - Successfully bound pod to node
explainedBy:
  - drain-blocked-by-disruption-budget
  - drain-waits-for-terminating-pod
  - drain-timed-out
  - { kind: MachineConfigPool }
  - { kind: Node }
source: kubernetes/kubernetes pkg/scheduler/framework/plugins/nodeunschedulable/node_unschedulable.go
keywords: [FailedScheduling, SchedulingDisabled]
examples:
  - name: all workers are cordoned
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedScheduling
        minutes: 30
        message: '0/6 nodes are available: 3 node(s) were unschedulable, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
  - name: a cordoned node is also down
    expect: no-match
    paste: '0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) had untolerated taint {node.kubernetes.io/unreachable: }. preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
