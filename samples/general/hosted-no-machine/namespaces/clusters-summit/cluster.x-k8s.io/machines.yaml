---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/summit-workers
    creationTimestamp: "2025-09-06T12:35:08Z"
    labels:
      cluster.x-k8s.io/cluster-name: summit
      cluster.x-k8s.io/deployment-name: summit-workers
    name: summit-workers-l9kpv-mf85m
    namespace: clusters-summit
    uid: 9551affa-c52d-4b09-a82f-df38d83cea53
  spec:
    clusterName: summit
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: summit-workers-l9kpv-mf85m
      namespace: clusters-summit
    version: 4.19.10
  status:
    conditions:
    - lastTransitionTime: "2025-09-06T12:37:08Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-06T12:37:08Z"
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2025-09-06T12:42:08Z"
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
      hypershift.openshift.io/nodePool: clusters/summit-workers
    creationTimestamp: "2025-09-09T11:43:08Z"
    labels:
      cluster.x-k8s.io/cluster-name: summit
      cluster.x-k8s.io/deployment-name: summit-workers
    name: summit-workers-l9kpv-qv6sk
    namespace: clusters-summit
    uid: a19937ea-a8f6-4536-a5d0-4f5405e6bde2
  spec:
    clusterName: summit
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: summit-workers-l9kpv-qv6sk
      namespace: clusters-summit
    version: 4.19.10
  status:
    conditions:
    - lastTransitionTime: "2025-09-09T11:43:08Z"
      message: 1 of 2 completed
      reason: InstanceProvisionFailed
      severity: Error
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-09-09T11:43:08Z"
      message: 0 of 2 completed
      reason: InstanceProvisionFailed
      severity: Error
      status: "False"
      type: InfrastructureReady
    - lastTransitionTime: "2025-09-09T11:43:08Z"
      reason: WaitingForNodeRef
      severity: Info
      status: "False"
      type: NodeHealthy
    phase: Provisioning
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/summit-workers
    creationTimestamp: "2025-09-09T11:43:08Z"
    labels:
      cluster.x-k8s.io/cluster-name: summit
      cluster.x-k8s.io/deployment-name: summit-workers
    name: summit-workers-l9kpv-v82kf
    namespace: clusters-summit
    uid: 9370066e-0ce2-48b5-ac62-aac40c1fe1c9
  spec:
    clusterName: summit
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: summit-workers-l9kpv-v82kf
      namespace: clusters-summit
    version: 4.19.10
  status:
    conditions:
    - lastTransitionTime: "2025-09-09T11:43:08Z"
      message: 1 of 2 completed
      reason: InstanceProvisionFailed
      severity: Error
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-09-09T11:43:08Z"
      message: 0 of 2 completed
      reason: InstanceProvisionFailed
      severity: Error
      status: "False"
      type: InfrastructureReady
    - lastTransitionTime: "2025-09-09T11:43:08Z"
      reason: WaitingForNodeRef
      severity: Info
      status: "False"
      type: NodeHealthy
    phase: Provisioning
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/summit-workers
    creationTimestamp: "2025-09-06T12:35:08Z"
    labels:
      cluster.x-k8s.io/cluster-name: summit
      cluster.x-k8s.io/deployment-name: summit-workers
    name: summit-workers-l9kpv-xn5lc
    namespace: clusters-summit
    uid: 47b800bf-a574-4276-a30e-ee8ee07ff2d9
  spec:
    clusterName: summit
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: summit-workers-l9kpv-xn5lc
      namespace: clusters-summit
    version: 4.19.10
  status:
    conditions:
    - lastTransitionTime: "2025-09-06T12:37:08Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-06T12:37:08Z"
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2025-09-06T12:42:08Z"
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
