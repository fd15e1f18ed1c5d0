---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-10-04T05:48:26Z"
    name: cluster
    uid: 8beb4f35-058d-4319-a501-87edf59032cd
  status:
    apiServerURL: https://api.cellar.example.com:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: cellar-lkp2v
    platform: None
    platformStatus:
      type: None
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
