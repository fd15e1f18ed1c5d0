format: 1
id: scheduling-insufficient-resources
title: No eligible node has enough unrequested {{ error.resource }} for a pod
severity: error
explanation: >-
  The scheduler adds up requests, not real use. Every node that the pod may use is too full or too small; for a device
  or huge pages, the node may offer none at all.
remedy: |
  Compare the pod's requests with `Allocated resources` in `oc describe nodes`.
  Lower requests that are too high, or add nodes. For a device, check that its plugin runs.
match:
  error:
    contains:
      - nodes are available
      - 'Insufficient '
    regex: \d+ Insufficient (?!pods)(?<resource>[\w./-]*\w)
recovered:
  oneOf:
    - 'Successfully assigned '
    - Successfully bound pod to node
explainedBy:
  - { kind: Node }
source: kubernetes/kubernetes pkg/scheduler/framework/plugins/noderesources/fit.go
keywords: [FailedScheduling, Pending]
examples:
  - name: workers are full
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedScheduling
        message: '0/6 nodes are available: 3 Insufficient memory, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
    binds: { error.resource: memory }
  - name: only taints
    expect: no-match
    paste: '0/3 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
