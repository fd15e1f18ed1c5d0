---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-08-05T15:23:09Z"
    labels:
      app: image-registry
    name: image-registry-p9hhc4v8vv-h4lx6
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: image-registry-p9hhc4v8vv
      uid: 5b09432b-de60-42f9-aff4-dcb72396f8e8
    uid: f498a25c-f42f-4aec-ace7-d8baefabd867
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:add771a7be3061bb2be8335f16df5e7603684807b47f33232b8c5c6a1dcd2327
      name: registry
    nodeName: worker-0
    volumes:
    - name: registry-storage
      persistentVolumeClaim:
        claimName: image-registry-storage
  status:
    conditions:
    - lastTransitionTime: "2025-08-05T15:23:09Z"
      message: 'containers with unready status: [registry]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-08-05T15:23:09Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:add771a7be3061bb2be8335f16df5e7603684807b47f33232b8c5c6a1dcd2327
      name: registry
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
kind: PodList
metadata:
  resourceVersion: "918273"
