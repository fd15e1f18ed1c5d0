---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-08-05T15:23:09Z"
    name: image-registry
    namespace: openshift-image-registry
    uid: 59e11cfd-2581-4bcd-a02b-af8774703d90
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:add771a7be3061bb2be8335f16df5e7603684807b47f33232b8c5c6a1dcd2327
          name: registry
        volumes:
        - name: registry-storage
          persistentVolumeClaim:
            claimName: image-registry-storage
  status:
    conditions:
    - lastTransitionTime: "2025-08-05T15:23:09Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-08-05T15:33:09Z"
      message: ReplicaSet "image-registry-p9hhc4v8vv" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: "False"
      type: Progressing
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
