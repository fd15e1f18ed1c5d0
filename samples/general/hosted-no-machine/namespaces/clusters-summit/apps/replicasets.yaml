---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    name: capi-provider-kh7kcqhdz4
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: capi-provider
      uid: fd5f1652-8f1f-436c-ab1c-8aafbbefb93e
    uid: 91d7e046-f218-4d91-a1af-847a64e97067
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    name: cluster-api-5q7mgd4jmn
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 1f150474-80df-4bf9-a9dc-ec3f0b6e3763
    uid: 8eb30412-28ba-4dd7-aa9b-ca35238b3301
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    name: cluster-version-operator-qx6rbbjxwk
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: 6b3e5d53-ff7c-4fb1-a064-f7a42c3ca725
    uid: 8d6e26ca-33fa-4dee-ae7b-cd719d8dc179
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    name: control-plane-operator-kfktpxhdfg
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: 352c891e-cb8c-40b2-abbb-c5c23bc0ea7b
    uid: 6fe4a2f3-d654-445c-a096-1abefe9e3e0e
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    name: ignition-server-4nn9jbbzt4
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: ignition-server
      uid: 93deb2ca-5b02-4254-a8c1-775687f1b1b4
    uid: a32fe526-699c-4bae-add3-35c9803f609d
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    name: kube-apiserver-pd89rbkjw5
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: d6cb5612-fb5b-41eb-a2ae-d66d6adcc492
    uid: 8faf40d5-8c63-483e-a7b8-702b8e77bec8
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
