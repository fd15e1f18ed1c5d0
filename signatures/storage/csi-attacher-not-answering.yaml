format: 1
id: csi-attacher-not-answering
title: The CSI driver {{ error.driver }} does not finish attaching a volume
severity: error
role: symptom
explanation: Kubernetes asked the driver's controller to attach a volume and got no result. The controller is down, or the storage system is stuck on the request.
remedy: |
  Look for an `attachError`: `oc get volumeattachments -o yaml`
  Find the driver's controller pod and read the log of its `csi-attacher` container.
match:
  error:
    contains: timed out waiting for external-attacher of
    regex: external-attacher of (?<driver>\S+) CSI driver to attach
recovered:
  contains: AttachVolume.Attach succeeded
explainedBy:
  - { kind: Deployment, name: '*csi*' }
source: kubernetes/kubernetes pkg/volume/csi/csi_attacher.go
examples:
  - name: the attach times out
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedAttachVolume
        message: 'AttachVolume.Attach failed for volume "pvc-7d1e" : timed out waiting for external-attacher of csi.example.com CSI driver to attach volume vol-7'
    binds: { error.driver: csi.example.com }
  - name: a detach is meant
    expect: no-match
    paste: timed out waiting for external-attacher of csi.example.com CSI driver to detach volume vol-7
