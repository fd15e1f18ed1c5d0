---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    name: etcd
    namespace: clusters-meadow
    uid: fde839f9-5e99-4b42-a767-864c074bc0b2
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:deb4bf988fdd97c0ef56528804c67164c03c23a2d89b2f067c29de6239210761
          name: etcd
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: StatefulSetList
metadata:
  resourceVersion: "918273"
