format: 1
id: scheduling-node-pod-limit
title: The eligible nodes already run as many pods as they may
severity: error
explanation: >-
  Each node has a `maxPods` limit; on some clouds it follows from the addresses that the instance type can hold.
remedy: |
  Compare with the limit: `oc get nodes -o custom-columns=NAME:.metadata.name,PODS:.status.allocatable.pods`
  Add nodes, or raise `maxPods` as far as the node's pod subnet allows.
match:
  error:
    oneOf:
      - ' Too many pods'
      - ' Insufficient pods'
    regex: nodes are available
recovered:
  oneOf:
    - 'Successfully assigned '
    - Successfully bound pod to node
explainedBy:
  - { kind: Node }
source: kubernetes/kubernetes pkg/scheduler/framework/plugins/noderesources/fit.go
keywords: [FailedScheduling]
examples:
  - name: workers are at the limit
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedScheduling
        message: '0/6 nodes are available: 3 Too many pods, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
  - name: short of CPU
    expect: no-match
    paste: '0/6 nodes are available: 6 Insufficient cpu. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
