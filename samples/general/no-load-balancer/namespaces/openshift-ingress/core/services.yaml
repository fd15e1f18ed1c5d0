---
apiVersion: v1
items:
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2025-05-29T13:15:58Z"
    name: router-default
    namespace: openshift-ingress
    uid: 2ec612c0-15cb-4f41-a039-b74d7d882d13
  spec:
    clusterIP: 172.30.41.7
    ports:
    - name: https
      port: 443
      targetPort: https
    selector:
      app: router-default
    type: LoadBalancer
  status:
    loadBalancer: {}
kind: ServiceList
metadata:
  resourceVersion: "918273"
