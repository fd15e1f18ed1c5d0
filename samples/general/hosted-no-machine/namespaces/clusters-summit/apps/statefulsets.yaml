---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    name: etcd
    namespace: clusters-summit
    uid: 7b690c92-6ebe-4e51-ac56-40f58e9e0cf0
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:3acf2145cf106556bb98fe21dc81e24e7f793b35146cd620277b8e86b466c52d
          name: etcd
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: StatefulSetList
metadata:
  resourceVersion: "918273"
