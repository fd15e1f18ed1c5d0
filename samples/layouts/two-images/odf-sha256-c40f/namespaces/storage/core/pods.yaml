---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-02-23T09:44:27Z"
    labels:
      app: noobaa-db
    name: noobaa-db-0
    namespace: storage
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: noobaa-db
      uid: 2cd8d81c-3d19-44a0-abbf-6f92a23c546a
    uid: a334e894-0a20-4f42-af7f-1d011c44a0df
  spec:
    containers:
    - image: registry.example.com/odf/postgresql:15
      name: db
    nodeName: worker-0
  status:
    conditions:
    - lastTransitionTime: "2025-03-04T08:53:27Z"
      message: 'containers with unready status: [db]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-02-23T09:44:27Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/odf/postgresql:15
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2025-03-04T09:39:27Z"
          reason: Error
          startedAt: "2025-03-04T09:39:24Z"
      name: db
      ready: false
      restartCount: 14
      state:
        waiting:
          message: back-off 5m0s restarting failed container=db pod=noobaa-db-0_storage(a334e894-0a20-4f42-af7f-1d011c44a0df)
          reason: CrashLoopBackOff
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
