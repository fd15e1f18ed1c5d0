---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    name: etcd
    namespace: clusters-ridge
    uid: f1c67f36-0a8c-45b6-ab6a-92f9186ab27d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: etcd
    template:
      metadata:
        labels:
          app: etcd
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ba71b7124392a8550bd8290c8ef49a5e7623ce1b1c4d1801960b0c8b6799f6a6
          name: etcd
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: StatefulSetList
metadata:
  resourceVersion: "918273"
