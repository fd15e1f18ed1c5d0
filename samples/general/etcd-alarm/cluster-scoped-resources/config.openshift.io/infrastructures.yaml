---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-02-09T22:05:33Z"
    name: cluster
    uid: a1dbbcaf-81ba-43b9-a4d8-5d06dbe77c3b
  status:
    apiServerURL: https://api.granite.example.com:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: granite-lz27x
    platform: BareMetal
    platformStatus:
      type: BareMetal
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
