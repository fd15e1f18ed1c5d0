---
apiVersion: v1
items:
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      service.beta.openshift.io/serving-cert-secret-name: dns-default-metrics-tls
    creationTimestamp: "2025-11-19T13:53:30Z"
    name: dns-default
    namespace: openshift-dns
    uid: ef7bddc1-475a-44af-ae60-ebb3a5c55b53
  spec:
    selector:
      app: dns-default
    type: ClusterIP
kind: ServiceList
metadata:
  resourceVersion: "918273"
