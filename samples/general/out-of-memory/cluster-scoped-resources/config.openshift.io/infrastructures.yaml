---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-01-12T18:03:55Z"
    name: cluster
    uid: ffc20d45-1599-4e89-ae10-c5f16a9f60b8
  status:
    apiServerURL: https://api.basalt.example.com:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: basalt-djcff
    platform: VSphere
    platformStatus:
      type: VSphere
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
