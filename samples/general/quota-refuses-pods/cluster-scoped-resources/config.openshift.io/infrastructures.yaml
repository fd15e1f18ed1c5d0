---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-07-08T10:36:21Z"
    name: cluster
    uid: 0a3ac93a-e2cc-419f-a347-e0b1a0d41f01
  status:
    apiServerURL: https://api.bazaar.example.com:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: bazaar-7djpz
    platform: AWS
    platformStatus:
      type: AWS
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
