---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-12-15T10:05:12Z"
    labels:
      app: operator
    name: operator-c5dfswln9b-9mhpk
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: operator-c5dfswln9b
      uid: ac13ddb3-46a1-4856-a43e-41197225d634
    uid: 6651ecc9-2c8b-4996-addf-85d97e9ced1c
  spec:
    containers:
    - args:
      - run
      - --namespace=hypershift
      - --registry-overrides=quay.io/openshift-release-dev/ocp-release=mirror.example.com/ocp/release,quay.io/openshift-release-dev/ocp-v4.0-art-dev=mirror.example.com/ocp/art-dev
      image: registry.example.com/mce/hypershift-operator@sha256:563ceb3a211ef9d28a6a450b74536ab4be84a06fc80c5e763ab8ecafc80c308a
      name: operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-12-15T10:05:30Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-12-15T10:05:12Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/mce/hypershift-operator@sha256:563ceb3a211ef9d28a6a450b74536ab4be84a06fc80c5e763ab8ecafc80c308a
      name: operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-12-15T10:05:24Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
