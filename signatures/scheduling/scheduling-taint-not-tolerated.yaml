format: 1
id: scheduling-taint-not-tolerated
title: Every node has a taint that a pod does not tolerate
severity: error
confidence: possible
explanation: >-
  The nodes are reserved by taints. If the only taint is that of the control plane, the cluster has no workers: they
  have not joined, or it is meant to have a single node.
remedy: |
  List the taints: `oc get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints[*].key`
  Add workers, give the pod a toleration, or remove a taint that is not wanted.
match:
  error:
    contains: nodes are available
    oneOf:
      - had untolerated taint
      - node(s) had taint
    excludes:
      - were unschedulable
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
      - node affinity
      - node selector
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
  - { kind: CertificateSigningRequest }
source: kubernetes/kubernetes pkg/scheduler/framework/plugins/tainttoleration/taint_toleration.go
keywords: [FailedScheduling]
examples:
  - name: workers are reserved
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedScheduling
        minutes: 30
        message: '0/6 nodes are available: 3 node(s) had untolerated taint {dedicated: batch}, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
  - name: the nodes are not ready yet
    expect: no-match
    paste: '0/6 nodes are available: 6 node(s) had untolerated taint {node.kubernetes.io/not-ready: }. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
