---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    name: capi-provider-6t97gkrjp6
    namespace: clusters-meadow
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: capi-provider
      uid: 6bf82670-59dc-48d5-ad52-f4e1c524aa3a
    uid: 6b849dda-40b1-44d3-ad49-9d23d8224d85
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    name: cluster-api-lg9dksbb4p
    namespace: clusters-meadow
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 52fd15fd-f3f1-4bc4-a8bb-a078138f5ec2
    uid: 658e446d-b74d-4e3f-a26f-0d2de257d8a2
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    name: cluster-version-operator-kdtswj7x6x
    namespace: clusters-meadow
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: fad75941-191b-4796-a00b-b4fd6fc4df6f
    uid: 69164a26-3125-4149-a95a-70be1bf1835d
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    name: control-plane-operator-mlzlwxwrhg
    namespace: clusters-meadow
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: f10f2423-686a-4df2-a034-443d76208d37
    uid: 5b56fc9b-6c88-4164-ab99-90e9c139917b
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    name: ignition-server-pnd8pg6tk7
    namespace: clusters-meadow
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: ignition-server
      uid: 50a4e606-cc27-401e-a313-359d47c051b7
    uid: 6693c94a-c406-4ec3-a0a0-2f69467c20f2
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    name: kube-apiserver-nvpkbhp5ml
    namespace: clusters-meadow
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: 6d54dd95-0dbb-4724-ade8-7ec75772aaf9
    uid: 0eaec654-40ba-4768-ab95-8fd8837f3275
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
