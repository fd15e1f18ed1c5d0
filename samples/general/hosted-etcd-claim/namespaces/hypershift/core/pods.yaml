---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-06-02T15:51:19Z"
    labels:
      app: operator
    name: operator-8xq49km786-nvzvc
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: operator-8xq49km786
      uid: 52b145fe-f294-4d49-a365-6445d0ee77ed
    uid: 2d1951d9-f43e-40c3-a33b-91b03752446f
  spec:
    containers:
    - args:
      - run
      - --namespace=hypershift
      image: registry.example.com/mce/hypershift-operator@sha256:51d78a7c7a59761af5c1c0889c05845cefeaf6750fbd298ccd0568ce9316d878
      name: operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-06-02T15:51:37Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-06-02T15:51:19Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/mce/hypershift-operator@sha256:51d78a7c7a59761af5c1c0889c05845cefeaf6750fbd298ccd0568ce9316d878
      name: operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-06-02T15:51:31Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
