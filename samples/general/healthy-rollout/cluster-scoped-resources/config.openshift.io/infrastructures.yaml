---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-10-19T12:02:14Z"
    name: cluster
    uid: f82ff5ce-1726-441d-a87d-098a72485d6d
  status:
    apiServerURL: https://api.heron.example.com:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: heron-xmzgf
    platform: GCP
    platformStatus:
      type: GCP
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
