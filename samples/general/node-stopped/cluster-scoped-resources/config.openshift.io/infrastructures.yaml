---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-01-28T13:40:10Z"
    name: cluster
    uid: b9f260c4-9dba-4487-a1d0-71463a210c04
  status:
    apiServerURL: https://api.harbor.example.com:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: harbor-449ts
    platform: BareMetal
    platformStatus:
      type: BareMetal
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
