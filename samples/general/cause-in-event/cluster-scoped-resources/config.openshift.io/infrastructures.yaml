---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: "2024-12-31T08:31:44Z"
    name: cluster
    uid: 730de0ba-324e-4519-af7b-ed938b6da565
  status:
    apiServerURL: https://api.willow.example.com:6443
    controlPlaneTopology: HighlyAvailable
    infrastructureName: willow-cnj7p
    platform: None
    platformStatus:
      type: None
kind: InfrastructureList
metadata:
  resourceVersion: "918273"
