---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-07-27T16:27:09Z"
    name: cluster
    uid: 936e4a5c-845a-45bf-a750-71008736b866
  status:
    apiServerURL: https://api.prairie.example.com:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: prairie-wscx7
    platform: VSphere
    platformStatus:
      type: VSphere
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
