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
    name: tundra-workers-n2rd4-nm75n
    namespace: clusters-tundra
    uid: 927fe775-1082-435c-add8-f7457f4df2d8
  spec:
    clusterName: tundra
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: tundra-workers-n2rd4-nm75n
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
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/tundra-workers
    creationTimestamp: "2025-11-19T13:45:30Z"
    labels:
      cluster.x-k8s.io/cluster-name: tundra
      cluster.x-k8s.io/deployment-name: tundra-workers
    name: tundra-workers-n2rd4-sgqw8
    namespace: clusters-tundra
    uid: 28eb40a9-5d56-4132-aa7e-d4dff8332307
  spec:
    clusterName: tundra
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: tundra-workers-n2rd4-sgqw8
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
kind: MachineList
metadata:
  resourceVersion: "918273"
