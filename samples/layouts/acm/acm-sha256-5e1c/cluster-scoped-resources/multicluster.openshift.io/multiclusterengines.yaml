---
apiVersion: multicluster.openshift.io/v1
items:
- apiVersion: multicluster.openshift.io/v1
  kind: MultiClusterEngine
  metadata:
    creationTimestamp: "2025-04-27T13:08:50Z"
    name: engine
    uid: a18f03dd-ddee-437a-abf2-663fdf3706d8
  spec:
    targetNamespace: multicluster-engine
  status:
    currentVersion: 2.8.1
    desiredVersion: 2.8.1
    phase: Available
kind: MultiClusterEngineList
metadata:
  resourceVersion: "918273"
