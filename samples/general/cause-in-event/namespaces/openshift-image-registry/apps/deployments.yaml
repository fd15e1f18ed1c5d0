---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-01-09T07:19:44Z"
    name: image-registry
    namespace: openshift-image-registry
    uid: d1fe4174-2b4d-406c-ade7-6f7bc3078501
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: image-registry
    template:
      metadata:
        labels:
          app: image-registry
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c5075d09c0a7106812380442f3d6e4cb32ecf1e6de118f6d23db797269531178
          name: registry
        volumes:
        - name: registry-storage
          persistentVolumeClaim:
            claimName: image-registry-storage
  status:
    conditions:
    - lastTransitionTime: "2025-01-09T07:19:44Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-01-09T07:29:44Z"
      message: ReplicaSet "image-registry-lkqmfhv6xd" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: "False"
      type: Progressing
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
