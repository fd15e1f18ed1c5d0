---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-08-05T15:26:09Z"
    labels:
      app: exporter
    name: exporter-lbqpr54dgc-6hx87
    namespace: reports
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: exporter-lbqpr54dgc
      uid: 97198488-e558-4451-a1d5-93650c04f900
    uid: 62dffc9e-5fdc-4b50-affb-bcb4bfb81dcb
  spec:
    containers:
    - image: registry.example.com/reports/exporter:5.20
      name: exporter
    nodeName: worker-0
  status:
    conditions:
    - lastTransitionTime: "2025-08-05T15:26:09Z"
      message: 'containers with unready status: [exporter]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-08-05T15:26:09Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/reports/exporter:5.20
      name: exporter
      ready: false
      restartCount: 0
      state:
        waiting:
          message: Back-off pulling image "registry.example.com/reports/exporter:5.20"
          reason: ImagePullBackOff
    phase: Pending
kind: PodList
metadata:
  resourceVersion: "918273"
