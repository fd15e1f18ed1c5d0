---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    name: etcd
    namespace: clusters-tundra
    uid: 470596fa-74e6-412e-a90e-3ed6366e5e8f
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fabfa7a6ef467816fb80e7034fcf52bba0bf0d56bbd9870edfee933ab3bca2dc
          name: etcd
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: StatefulSetList
metadata:
  resourceVersion: "918273"
