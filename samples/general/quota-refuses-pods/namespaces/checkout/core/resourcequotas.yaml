---
apiVersion: v1
items:
- apiVersion: v1
  kind: ResourceQuota
  metadata:
    creationTimestamp: "2025-07-08T10:36:21Z"
    name: team-compute
    namespace: checkout
    uid: 0966fc16-b176-46ba-ad56-cd1458b53ca0
  spec:
    hard:
      requests.cpu: "5"
  status:
    hard:
      requests.cpu: "5"
    used:
      requests.cpu: "4"
kind: ResourceQuotaList
metadata:
  resourceVersion: "918273"
