format: 1
id: volume-attached-to-another-node
title: A ReadWriteOnce volume is still attached to another node
severity: error
explanation: The volume can be on one node at a time. Another pod still uses it, as in a rolling update of a Deployment, or its node died without releasing it. A short wait while a pod moves is normal.
remedy: |
  Find who holds it: `oc get volumeattachments` and `oc describe pvc CLAIM`
  For a Deployment, use one replica and the `Recreate` strategy, or a ReadWriteMany volume.
  For a dead node, first make sure that it is powered off, as two writers corrupt the data. Then: `oc adm taint node NODE node.kubernetes.io/out-of-service=nodeshutdown:NoExecute`
match:
  error:
    contains: Multi-Attach error
recovered:
  contains: AttachVolume.Attach succeeded
explains: [pod-volumes-timed-out]
explainedBy:
  - { kind: Node }
source: kubernetes/kubernetes pkg/controller/volume/attachdetach/reconciler/reconciler.go
keywords: [RWO]
examples:
  - name: another pod holds it
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedAttachVolume
        message: Multi-Attach error for volume "pvc-7d1e" Volume is already used by pod(s) web-5d9f-x2x7k
  - name: the attachment is slow
    expect: no-match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedAttachVolume
        message: 'AttachVolume.Attach failed for volume "pvc-7d1e" : rpc error: code = DeadlineExceeded'
