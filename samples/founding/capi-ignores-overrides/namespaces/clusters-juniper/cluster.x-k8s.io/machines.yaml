---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/juniper-workers
    creationTimestamp: "2026-01-14T07:05:12Z"
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/deployment-name: juniper-workers
    name: juniper-workers-flhnk-5w25v
    namespace: clusters-juniper
    uid: bb92f495-32bd-4ef5-a632-2c93041fe861
  spec:
    clusterName: juniper
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: juniper-workers-flhnk-5w25v
      namespace: clusters-juniper
    version: 4.21.0-rc.1
  status:
    conditions:
    - lastTransitionTime: "2026-01-14T07:07:12Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-01-14T07:07:12Z"
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2026-01-14T07:12:12Z"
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
      hypershift.openshift.io/nodePool: clusters/juniper-workers
    creationTimestamp: "2026-01-14T07:05:12Z"
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/deployment-name: juniper-workers
    name: juniper-workers-flhnk-kwwvr
    namespace: clusters-juniper
    uid: 2b5ef873-fbac-40bf-a9d5-0fef60626a5d
  spec:
    clusterName: juniper
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: juniper-workers-flhnk-kwwvr
      namespace: clusters-juniper
    version: 4.21.0-rc.1
  status:
    conditions:
    - lastTransitionTime: "2026-01-14T07:07:12Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-01-14T07:07:12Z"
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2026-01-14T07:12:12Z"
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
