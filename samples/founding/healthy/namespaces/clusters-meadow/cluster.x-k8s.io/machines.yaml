---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/meadow-workers
    creationTimestamp: "2025-06-12T09:23:44Z"
    labels:
      cluster.x-k8s.io/cluster-name: meadow
      cluster.x-k8s.io/deployment-name: meadow-workers
    name: meadow-workers-dnzch-8gwp2
    namespace: clusters-meadow
    uid: ca85c657-40d6-4f1e-ae3f-db451cce750d
  spec:
    clusterName: meadow
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: meadow-workers-dnzch-8gwp2
      namespace: clusters-meadow
    version: 4.18.16
  status:
    conditions:
    - lastTransitionTime: "2025-06-12T09:25:44Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-06-12T09:25:44Z"
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2025-06-12T09:30:44Z"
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
      hypershift.openshift.io/nodePool: clusters/meadow-workers
    creationTimestamp: "2025-06-12T09:23:44Z"
    labels:
      cluster.x-k8s.io/cluster-name: meadow
      cluster.x-k8s.io/deployment-name: meadow-workers
    name: meadow-workers-dnzch-k7xrs
    namespace: clusters-meadow
    uid: b0175dbc-f1a1-499c-a551-df4f7ed28dff
  spec:
    clusterName: meadow
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: meadow-workers-dnzch-k7xrs
      namespace: clusters-meadow
    version: 4.18.16
  status:
    conditions:
    - lastTransitionTime: "2025-06-12T09:25:44Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-06-12T09:25:44Z"
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2025-06-12T09:30:44Z"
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
