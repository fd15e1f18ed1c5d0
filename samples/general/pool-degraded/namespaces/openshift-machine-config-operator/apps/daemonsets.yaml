---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: "2025-03-18T20:47:16Z"
    name: machine-config-daemon
    namespace: openshift-machine-config-operator
    uid: cfb92c96-5a50-4b09-a3ad-1feaacf10e84
  spec:
    selector:
      matchLabels:
        app: machine-config-daemon
    template:
      metadata:
        labels:
          app: machine-config-daemon
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:2ca0515929e8307095be5115db5927179099827bc74822842277db667adeee37
          name: machine-config-daemon
  status:
    currentNumberScheduled: 5
    desiredNumberScheduled: 5
    numberAvailable: 5
    numberReady: 5
    updatedNumberScheduled: 5
kind: DaemonSetList
metadata:
  resourceVersion: "918273"
