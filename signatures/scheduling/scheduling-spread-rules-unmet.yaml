format: 1
id: scheduling-spread-rules-unmet
title: A pod's {{ error.rule }} rules leave no node for it
severity: error
confidence: possible
explanation: >-
  The pod must keep apart from its siblings, or beside another pod, and there are too few nodes or zones for that. A
  short wait is normal in a rollout, while the old pod ends.
remedy: |
  Compare the replicas with the nodes and zones: `oc get nodes -L topology.kubernetes.io/zone`
  Add a node in the missing zone, lower the replicas, allow `maxUnavailable: 1`, or make the rule a preference.
match:
  error:
    contains: nodes are available
    oneOf:
      - match pod anti-affinity rules
      - existing pods anti-affinity rules
      - match pod affinity
      - match pod topology spread constraints
    regex: 'pods? (?:affinity/)?(?<rule>anti-affinity|affinity|topology spread)'
    excludes:
      - node.kubernetes.io/
      - node.cloudprovider.kubernetes.io/
      - 'Insufficient '
      - Too many pods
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
  - { kind: Node }
  - { kind: Machine }
  - { kind: NodePool }
source:
  - kubernetes/kubernetes pkg/scheduler/framework/plugins/interpodaffinity/filtering.go
  - kubernetes/kubernetes pkg/scheduler/framework/plugins/podtopologyspread/plugin.go
keywords: [FailedScheduling]
examples:
  - name: more replicas than workers
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedScheduling
        minutes: 30
        message: "0/6 nodes are available: 3 node(s) didn't match pod anti-affinity rules, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling."
  - name: pending for an hour
    expect: match
    capturedAt: '2025-03-04T11:00:00Z'
    objects:
      - kind: Pod
        metadata:
          namespace: shop
          name: web-0
          creationTimestamp: '2025-03-04T10:00:00Z'
        status:
          phase: Pending
          conditions:
            - type: PodScheduled
              status: 'False'
              reason: Unschedulable
              message: "0/6 nodes are available: 3 node(s) didn't match pod anti-affinity rules, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling."
  - name: a rollout two minutes old
    expect: no-match
    capturedAt: '2025-03-04T10:02:00Z'
    objects:
      - kind: Pod
        metadata:
          namespace: shop
          name: web-0
          creationTimestamp: '2025-03-04T10:00:00Z'
        status:
          phase: Pending
          conditions:
            - type: PodScheduled
              status: 'False'
              reason: Unschedulable
              message: "0/6 nodes are available: 3 node(s) didn't match pod anti-affinity rules, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling."
