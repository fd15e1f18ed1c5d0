---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-09-14T19:14:37Z"
    name: cluster
    uid: 6b488ba1-c121-4d04-a3e0-f77a49e37b99
  status:
    apiServerURL: https://api.marina.example.com:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: marina-dvdps
    platform: AWS
    platformStatus:
      type: AWS
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
