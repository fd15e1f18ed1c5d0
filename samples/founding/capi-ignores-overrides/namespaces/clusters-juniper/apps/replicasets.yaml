---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    name: capi-provider-jzzpz8xgxd
    namespace: clusters-juniper
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: capi-provider
      uid: 331799d5-5949-4516-a2aa-ca86cd1920df
    uid: 9b07befb-4d6f-46e9-aaca-dc66bc3d7d3e
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    name: cluster-api-7n6kskpjjl
    namespace: clusters-juniper
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 8fd89a86-67b3-47a8-a5f8-079fdab64a24
    uid: c1c39432-505b-4a8b-a1ff-a2eba30a133d
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    name: cluster-version-operator-5xmczfhgzt
    namespace: clusters-juniper
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: 15ce0645-e6da-49dd-a6b8-48a634d7529a
    uid: cb6822a4-7197-45ef-a6d9-15ad0ebbe98c
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    name: control-plane-operator-46rfpnfwdh
    namespace: clusters-juniper
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: f3fba61d-e14a-494b-ab87-80f8274a165e
    uid: 3e0bb5b9-c4bc-4898-ae36-ef9b2d7167f6
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    name: ignition-server-fnfqhdkcvx
    namespace: clusters-juniper
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: ignition-server
      uid: e3cda589-a88c-472b-ae7b-3195ec196a56
    uid: 290f2561-2f6b-4b76-a94e-41c0415f095f
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    name: kube-apiserver-n4sr2m4wgf
    namespace: clusters-juniper
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: e8c92d9d-65d7-4ddc-a046-7fabad049c55
    uid: ff018dcf-9005-4dd7-a1b4-4ae555b4fe41
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
