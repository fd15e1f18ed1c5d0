format: 1
id: volume-provisioner-not-answering
title: The provisioner {{ error.driver }} has not acted on a claim
severity: error
confidence: possible
explanation: The claim has waited for minutes, and its provisioner has neither made a volume nor reported an error. The driver's controller is not installed or not running, or the storage class misspells its name.
remedy: |
  Check that the driver is installed: `oc get csidrivers`
  Find its controller pod and read the log of the `csi-provisioner` container.
match:
  error:
    contains: aiting for a volume to be created
    regex: external provisioner ["'](?<driver>[^"']+)
    where: error.count >= 20
  answer:
    contains: ailed to provision volume
    where: answer.name == error.name && answer.namespace == error.namespace
    absent: true
recovered:
  contains: Successfully provisioned volume
explains: [pod-waits-for-unbound-claim]
explainedBy:
  - { kind: Deployment, name: '*csi*' }
source: kubernetes/kubernetes pkg/controller/volume/persistentvolume/pv_controller.go
keywords: [ExternalProvisioning, CSI]
examples:
  - name: a long wait in silence
    expect: match
    events:
      - kind: PersistentVolumeClaim
        namespace: shop
        name: data
        reason: ExternalProvisioning
        message: Waiting for a volume to be created either by the external provisioner 'csi.example.com' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.
        count: 120
    binds: { error.driver: csi.example.com }
  - name: the wording before Kubernetes 1.28
    expect: match
    events:
      - kind: PersistentVolumeClaim
        namespace: shop
        name: data
        reason: ExternalProvisioning
        message: waiting for a volume to be created, either by external provisioner "csi.example.com" or manually created by system administrator
        count: 120
    binds: { error.driver: csi.example.com }
  - name: the usual short wait
    expect: no-match
    events:
      - kind: PersistentVolumeClaim
        namespace: shop
        name: data
        reason: ExternalProvisioning
        message: Waiting for a volume to be created either by the external provisioner 'csi.example.com' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.
        count: 2
  - name: the provisioner answers with an error
    expect: no-match
    events:
      - kind: PersistentVolumeClaim
        namespace: shop
        name: data
        reason: ExternalProvisioning
        message: Waiting for a volume to be created either by the external provisioner 'csi.example.com' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.
        count: 120
      - kind: PersistentVolumeClaim
        namespace: shop
        name: data
        reason: ProvisioningFailed
        message: 'failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = pool is offline'
