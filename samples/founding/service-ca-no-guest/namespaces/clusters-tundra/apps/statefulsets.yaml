---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    name: etcd
    namespace: clusters-tundra
    uid: 1bae4748-0f6f-49ff-a1c1-a3800b7879ae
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:7dd781e3015cb8945fe368adcb7d9e5ae95591fb73b62d30d07827cacc4e0b9b
          name: etcd
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: StatefulSetList
metadata:
  resourceVersion: "918273"
