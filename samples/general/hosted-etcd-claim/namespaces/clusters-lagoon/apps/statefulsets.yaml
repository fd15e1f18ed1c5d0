---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2025-07-02T14:56:19Z"
    name: etcd
    namespace: clusters-lagoon
    uid: 359c72c5-8d90-4d36-a1e3-29ee1cb3df37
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8615f8860aa1c68d8dae0692fcb58ff514b16bcd0c378fbf20450dfa05dc8235
          name: etcd
  status:
    replicas: 1
    updatedReplicas: 1
kind: StatefulSetList
metadata:
  resourceVersion: "918273"
