---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-04-06T07:22:31Z"
    name: cluster
    uid: c586b217-975b-4b89-af7d-3a50b8879c91
  status:
    apiServerURL: https://api.delta.example.com:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: delta-dkqc6
    platform: AWS
    platformStatus:
      type: AWS
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
