---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-03-18T20:44:16Z"
    name: cluster
    uid: cf51b428-4181-40ce-a9c4-dcb6e421d00d
  status:
    apiServerURL: https://api.fjord.example.com:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: fjord-6q8fn
    platform: VSphere
    platformStatus:
      type: VSphere
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
