format: 1
id: scheduling-selector-matches-no-node
title: A pod's node selector or affinity fits no node that it may use
severity: error
explanation: >-
  No node has the labels that the pod, or its namespace's default selector, asks for, or the nodes that have them
  carry a taint that it does not tolerate.
remedy: |
  Compare the pod's `nodeSelector` and `affinity` with `oc get nodes --show-labels`, and check the namespace's `openshift.io/node-selector` annotation.
  Label the intended nodes, correct the selector, or add the toleration.
match:
  error:
    contains: nodes are available
    oneOf:
      - didn't match Pod's node affinity
      - didn't match node selector
    excludes:
      - node.kubernetes.io/
      - node.cloudprovider.kubernetes.io/
      - 'Insufficient '
      - Too many pods
      - free ports
      - anti-affinity
      - pod affinity
      - topology spread
      - volume
      - free storage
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
source: kubernetes/kubernetes pkg/scheduler/framework/plugins/nodeaffinity/node_affinity.go
keywords: [FailedScheduling]
examples:
  - name: no node has the label
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedScheduling
        minutes: 30
        message: "0/6 nodes are available: 3 node(s) didn't match Pod's node affinity/selector, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling."
  - name: the selected nodes are down
    expect: no-match
    paste: "0/6 nodes are available: 3 node(s) didn't match Pod's node affinity/selector, 3 node(s) had untolerated taint {node.kubernetes.io/unreachable: }. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling."
