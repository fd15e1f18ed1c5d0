---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-11-19T13:40:30Z"
    name: cluster
    uid: d567f3b8-b36b-47fd-a36c-27c4d7294b15
  status:
    apiServerURL: https://api.tundra.example.com:6443
    controlPlaneTopology: External
    infrastructureName: tundra-n2rd4
    platform: AWS
    platformStatus:
      type: AWS
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
