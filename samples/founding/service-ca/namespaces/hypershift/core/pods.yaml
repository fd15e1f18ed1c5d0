---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-10-20T16:12:30Z"
    labels:
      app: operator
    name: operator-tr6nhf2wxq-96shr
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: operator-tr6nhf2wxq
      uid: 3edf6a87-52dc-438c-af86-a45d234aa347
    uid: 85155538-fc27-4bf9-a56e-d6ebe421cad9
  spec:
    containers:
    - args:
      - run
      - --namespace=hypershift
      image: registry.example.com/mce/hypershift-operator@sha256:434a3153e81831f3c3f1fbbdd89e55c899861e9371462edb820d4e2a8c2c7d6e
      name: operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-10-20T16:12:48Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-10-20T16:12:30Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/mce/hypershift-operator@sha256:434a3153e81831f3c3f1fbbdd89e55c899861e9371462edb820d4e2a8c2c7d6e
      name: operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-10-20T16:12:42Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
