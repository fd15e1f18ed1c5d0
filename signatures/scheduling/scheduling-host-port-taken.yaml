format: 1
id: scheduling-host-port-taken
title: The host ports that a pod needs are taken on every eligible node
severity: error
explanation: >-
  Only one pod on a node can hold a host port. Typically there are more host-network routers than nodes, or two
  ingress controllers share nodes.
remedy: |
  Find the pod that holds the port: `oc get pods -A -o wide --field-selector spec.nodeName=NODE`
  Lower the replicas, add nodes, or give the workloads different ports or nodes.
match:
  error:
    contains:
      - nodes are available
      - have free ports for the requested pod ports
    excludes:
      - were unschedulable
      - node.kubernetes.io/
      - node.cloudprovider.kubernetes.io/
      - 'Insufficient '
      - Too many pods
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
source: kubernetes/kubernetes pkg/scheduler/framework/plugins/nodeports/node_ports.go
keywords: [FailedScheduling, hostPort]
examples:
  - name: one router too many
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedScheduling
        minutes: 30
        message: "0/6 nodes are available: 3 node(s) didn't have free ports for the requested pod ports, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling."
  - name: the free node is being drained
    expect: no-match
    paste: "0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn't have free ports for the requested pod ports. preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling."
