---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-02-23T09:41:27Z"
    name: cluster
    uid: 35f77235-4a26-4290-a33d-c691e8d270dd
  status:
    apiServerURL: https://api.lab.example.com:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: lab-zkxng
    platform: BareMetal
    platformStatus:
      type: BareMetal
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
