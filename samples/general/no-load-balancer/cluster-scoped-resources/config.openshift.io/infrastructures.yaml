---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-05-20T14:12:58Z"
    name: cluster
    uid: 5846b3c4-ca33-4a73-a302-4fd00f4a8b1d
  status:
    apiServerURL: https://api.canyon.example.com:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: canyon-2lb9t
    platform: AWS
    platformStatus:
      type: AWS
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
