---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-06-03T15:19:03Z"
    name: cluster
    uid: 59f0ba68-4586-43b1-a8ed-db07899af156
  status:
    apiServerURL: https://api.lab.domain0000000001:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: lab-frthb
    platform: AWS
    platformStatus:
      type: AWS
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
