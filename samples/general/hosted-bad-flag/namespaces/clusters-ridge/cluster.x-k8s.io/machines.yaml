---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/ridge-workers
    creationTimestamp: "2025-08-16T06:14:47Z"
    labels:
      cluster.x-k8s.io/cluster-name: ridge
      cluster.x-k8s.io/deployment-name: ridge-workers
    name: ridge-workers-8wk7s-2qfkm
    namespace: clusters-ridge
    uid: a691f7f4-643f-47a7-a05f-c000a8479aaf
  spec:
    clusterName: ridge
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: ridge-workers-8wk7s-2qfkm
      namespace: clusters-ridge
    version: 4.19.7
  status:
    conditions:
    - lastTransitionTime: "2025-08-16T06:16:47Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-08-16T06:16:47Z"
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2025-08-16T06:21:47Z"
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
      hypershift.openshift.io/nodePool: clusters/ridge-workers
    creationTimestamp: "2025-08-16T06:14:47Z"
    labels:
      cluster.x-k8s.io/cluster-name: ridge
      cluster.x-k8s.io/deployment-name: ridge-workers
    name: ridge-workers-8wk7s-sbx9t
    namespace: clusters-ridge
    uid: 419db8d3-7ddb-4aba-a92c-504a2c19dca4
  spec:
    clusterName: ridge
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: ridge-workers-8wk7s-sbx9t
      namespace: clusters-ridge
    version: 4.19.7
  status:
    conditions:
    - lastTransitionTime: "2025-08-16T06:16:47Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-08-16T06:16:47Z"
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2025-08-16T06:21:47Z"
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
