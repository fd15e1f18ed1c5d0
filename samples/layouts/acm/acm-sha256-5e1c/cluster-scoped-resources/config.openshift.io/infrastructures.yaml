---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-04-27T13:08:50Z"
    name: cluster
    uid: a06446ac-23e0-45e1-a9a8-7f7052d59273
  status:
    apiServerURL: https://api.hub.example.com:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: hub-r2v7w
    platform: BareMetal
    platformStatus:
      type: BareMetal
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
