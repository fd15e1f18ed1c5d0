---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/required-scc: restricted-v3
    creationTimestamp: "2025-11-19T13:46:30Z"
    labels:
      app: service-ca-operator
    name: service-ca-operator-qf7wmj4nz6-frtst
    namespace: openshift-service-ca-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: service-ca-operator-qf7wmj4nz6
      uid: 65eb6d52-33b0-44a2-a595-08893a56058d
    uid: e3986d7c-17f1-4c4e-a312-952966322aa6
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5dc0f0e9ab211576b5328b5099b3117f5797a9863d92bf5e37f06d471779a42b
      name: service-ca-operator
    hostUsers: false
    nodeName: guest-0
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:46:30Z"
      message: 'containers with unready status: [service-ca-operator]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-11-19T13:46:30Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5dc0f0e9ab211576b5328b5099b3117f5797a9863d92bf5e37f06d471779a42b
      name: service-ca-operator
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
kind: PodList
metadata:
  resourceVersion: "918273"
