---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2025-04-29T11:15:02Z"
    name: cluster
    uid: fc6beb0e-af25-43ec-a4b8-e2a9943421e1
  status:
    apiServerURL: https://api.ledger.example.com:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: ledger-7m48m
    platform: GCP
    platformStatus:
      type: GCP
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
