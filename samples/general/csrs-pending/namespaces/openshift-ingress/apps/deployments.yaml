---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-10-04T05:51:26Z"
    name: router-default
    namespace: openshift-ingress
    uid: 4a109c08-6483-4b4a-a54f-4c6f7fd0ed43
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: router-default
    template:
      metadata:
        labels:
          app: router-default
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:cae652448b7e01622653cc2873a0af772eda8d8df048f75f3a70add4b4bd5449
          name: router
  status:
    conditions:
    - lastTransitionTime: "2025-10-13T04:47:26Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-10-04T05:51:26Z"
      message: ReplicaSet "router-default-rscsgxcwpd" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    replicas: 2
    unavailableReplicas: 2
    updatedReplicas: 2
kind: DeploymentList
metadata:
  resourceVersion: "918273"
