---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    name: etcd
    namespace: clusters-juniper
    uid: b76c60d9-ecba-4c95-a293-8a0e2ae2b694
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
        - image: mirror.example.com/ocp/art-dev@sha256:8a943495cac0a02f1b52764be85c3e9a6dc537c7a1e52091c3cdca9972706bfc
          name: etcd
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: StatefulSetList
metadata:
  resourceVersion: "918273"
