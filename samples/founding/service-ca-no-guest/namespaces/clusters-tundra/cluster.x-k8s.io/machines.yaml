---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/tundra-workers
    creationTimestamp: "2025-11-19T13:45:30Z"
    labels:
      cluster.x-k8s.io/cluster-name: tundra
      cluster.x-k8s.io/deployment-name: tundra-workers
    name: tundra-workers-kwcbn-sjf2w
    namespace: clusters-tundra
    uid: f36660ea-68a3-4b55-aab2-faa4363e7fe3
  spec:
    clusterName: tundra
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: tundra-workers-kwcbn-sjf2w
      namespace: clusters-tundra
    version: 4.19.17
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:47:30Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-11-19T13:47:30Z"
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2025-11-19T13:52:30Z"
      status: "True"
      type: NodeHealthy
    nodeRef:
      apiVersion: v1
      kind: Node
      name: guest-0
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/tundra-workers
    creationTimestamp: "2025-11-19T13:45:30Z"
    labels:
      cluster.x-k8s.io/cluster-name: tundra
      cluster.x-k8s.io/deployment-name: tundra-workers
    name: tundra-workers-kwcbn-vd4ts
    namespace: clusters-tundra
    uid: 437c42b0-e1b9-42ff-a83b-03dbbb6f41aa
  spec:
    clusterName: tundra
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: tundra-workers-kwcbn-vd4ts
      namespace: clusters-tundra
    version: 4.19.17
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:47:30Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-11-19T13:47:30Z"
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2025-11-19T13:52:30Z"
      status: "True"
      type: NodeHealthy
    nodeRef:
      apiVersion: v1
      kind: Node
      name: guest-1
    phase: Running
kind: MachineList
metadata:
  resourceVersion: "918273"
