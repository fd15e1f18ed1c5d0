---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2025-01-12T18:06:55Z"
    name: prometheus-k8s
    namespace: openshift-monitoring
    uid: ec10b2c4-ce7d-4e7a-a89e-e8bb90577ce2
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: prometheus-k8s
    template:
      metadata:
        labels:
          app: prometheus-k8s
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ba47abf721de2a1d6658d054c99b03621596a63c2a6d244e95fd1d1eb5083f57
          name: prometheus
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 70m
              memory: 1Gi
  status:
    replicas: 2
    updatedReplicas: 2
kind: StatefulSetList
metadata:
  resourceVersion: "918273"
