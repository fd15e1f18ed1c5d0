---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/orchard-workers
    creationTimestamp: "2024-08-13T12:57:40Z"
    labels:
      cluster.x-k8s.io/cluster-name: orchard
      cluster.x-k8s.io/deployment-name: orchard-workers
    name: orchard-workers-qhswx-4zz8d
    namespace: clusters-orchard
    uid: e520ea58-fe30-4d7a-ade1-6458344f1e5b
  spec:
    clusterName: orchard
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: KubevirtMachine
      name: orchard-workers-qhswx-4zz8d
      namespace: clusters-orchard
    version: 4.15.24
  status:
    conditions:
    - lastTransitionTime: "2024-08-13T12:59:40Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2024-08-13T12:59:40Z"
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2024-08-13T12:59:40Z"
      reason: NodeProvisioning
      severity: Warning
      status: "False"
      type: NodeHealthy
    phase: Provisioned
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/orchard-workers
    creationTimestamp: "2024-08-13T12:57:40Z"
    labels:
      cluster.x-k8s.io/cluster-name: orchard
      cluster.x-k8s.io/deployment-name: orchard-workers
    name: orchard-workers-qhswx-87flk
    namespace: clusters-orchard
    uid: d5d79380-185e-4757-a8dd-16bb0492d65d
  spec:
    clusterName: orchard
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: KubevirtMachine
      name: orchard-workers-qhswx-87flk
      namespace: clusters-orchard
    version: 4.15.24
  status:
    conditions:
    - lastTransitionTime: "2024-08-13T12:59:40Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2024-08-13T12:59:40Z"
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2024-08-13T12:59:40Z"
      reason: NodeProvisioning
      severity: Warning
      status: "False"
      type: NodeHealthy
    phase: Provisioned
kind: MachineList
metadata:
  resourceVersion: "918273"
