---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    name: etcd
    namespace: clusters-orchard
    uid: 9623ce94-6d51-487f-a5ac-28b7622a0754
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:6aa2e8d5197a765fdcf848bd4ca3f0c44c3efeb510e19aaed77f33e193ed5c33
          name: etcd
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: StatefulSetList
metadata:
  resourceVersion: "918273"
