---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-01-09T07:19:44Z"
    labels:
      app: image-registry
    name: image-registry-lkqmfhv6xd-2tk8p
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: image-registry-lkqmfhv6xd
      uid: d93f3f06-3c94-4d37-af6f-984a1cdd1986
    uid: 7538e175-518b-43d7-ad76-b2b0dd5388a6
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
      message: '0/5 nodes are available: pod has unbound immediate PersistentVolumeClaims.
        preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
kind: PodList
metadata:
  resourceVersion: "918273"
