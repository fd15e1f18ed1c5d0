format: 1
id: volume-deleted-underneath
title: The volume behind a claim no longer exists
severity: error
explanation: The PersistentVolume, or the disk that it stands for, was deleted while a claim still used it. Pods that mount the claim cannot start.
remedy: |
  Look for the disk in the storage system, by the `volumeHandle` in `oc get pv -o yaml` or by the name of the claim.
  If it exists, recreate the PersistentVolume for it with the policy `Retain`. If not, restore from a snapshot or backup. Keep the claim until you know which.
match:
  error:
    any:
      - oneOf:
          - Bound claim has lost its PersistentVolume
          - Bound claim has lost reference to PersistentVolume
          - bound to non-existent persistentvolume
          - bound to non-existent pv(s)
      - contains: [AttachVolume.Attach failed, InvalidVolume.NotFound]
recovered:
  contains: AttachVolume.Attach succeeded
links:
  - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/issues/1343
source: kubernetes/kubernetes pkg/controller/volume/persistentvolume/pv_controller.go
examples:
  - name: the PersistentVolume is gone
    expect: match
    events:
      - kind: PersistentVolumeClaim
        namespace: shop
        name: data
        reason: ClaimLost
        message: Bound claim has lost its PersistentVolume. Data on the volume is lost!
  - name: the EBS volume is gone
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedAttachVolume
        message: 'AttachVolume.Attach failed for volume "pvc-7d1e" : rpc error: code = Internal desc = InvalidVolume.NotFound: The volume ''vol-0example'' does not exist.'
  - name: a deletion finds its work done
    expect: no-match
    paste: "DeleteVolume: InvalidVolume.NotFound: The volume 'vol-0example' does not exist."
  - name: the scheduler finds no volume behind the claim
    expect: match
    paste: Warning  FailedScheduling  2m  default-scheduler  persistentvolumeclaim "data" bound to non-existent persistentvolume "pvc-0a1b"
