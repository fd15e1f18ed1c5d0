format: 1
id: volume-no-default-storage-class
title: A claim has no storage class, and no volume fits it
severity: error
explanation: The claim names no class and the cluster has no default, so nothing provisions a volume. No existing free volume matches its size and access mode either.
remedy: |
  Look for a class marked `(default)`: `oc get storageclass`
  Mark one with `oc annotate storageclass CLASS storageclass.kubernetes.io/is-default-class=true`, or create a matching PersistentVolume. Before Kubernetes 1.26, the pending claim must then be recreated.
match:
  error:
    contains: no persistent volumes available for this claim and no storage class is set
recovered:
  contains: Successfully provisioned volume
explains: [pod-waits-for-unbound-claim]
source: kubernetes/kubernetes pkg/controller/volume/persistentvolume/pv_controller.go
keywords: [PVC, Pending]
examples:
  - name: nothing can bind the claim
    expect: match
    events:
      - kind: PersistentVolumeClaim
        namespace: shop
        name: data
        reason: FailedBinding
        message: no persistent volumes available for this claim and no storage class is set
  - name: the claim waits for its pod
    expect: no-match
    events:
      - kind: PersistentVolumeClaim
        namespace: shop
        name: data
        reason: WaitForFirstConsumer
        message: waiting for first consumer to be created before binding
