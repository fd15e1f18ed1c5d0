---
apiVersion: v1
items:
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      service.beta.openshift.io/serving-cert-secret-name: image-registry-tls
    creationTimestamp: "2025-11-19T13:53:30Z"
    name: image-registry
    namespace: openshift-image-registry
    uid: 065a00cc-18ca-489f-ac80-bcd713fa97e7
  spec:
    selector:
      app: image-registry
    type: ClusterIP
kind: ServiceList
metadata:
  resourceVersion: "918273"
