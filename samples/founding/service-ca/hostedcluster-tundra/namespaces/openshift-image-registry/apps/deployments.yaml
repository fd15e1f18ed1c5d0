---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-11-19T13:53:30Z"
    name: image-registry
    namespace: openshift-image-registry
    uid: 8cdbe34d-f934-448c-ab18-6bb7dbefe2fc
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c5529347e0dc266163dc24bac7f09e75ab66b7a2738c94ae11b790c255ba9984
          name: image-registry
        volumes:
        - name: registry-tls
          secret:
            secretName: image-registry-tls
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:53:30Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-11-19T14:03:30Z"
      message: ReplicaSet "image-registry-lcqwlgpvxg" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: "False"
      type: Progressing
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
