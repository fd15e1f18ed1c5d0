---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-05-25T09:57:40Z"
    name: cluster
    uid: ed750161-a62f-469c-a5ab-bbaa2d2b1b97
  status:
    apiServerURL: https://api.atlas.example.com:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: atlas-fvgsd
    platform: Azure
    platformStatus:
      type: Azure
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
