format: 1
id: claim-waits-for-provisioner
title: A claim waits for its provisioner to create a volume
severity: warning
role: symptom
explanation: Look for a ProvisioningFailed event on the claim. If there is none, the CSI driver's controller pod is not running or not installed.
match:
  line:
    contains: aiting for a volume to be created
source: openshift/microshift deps/github.com/openshift/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go
examples:
  - name: the provisioner has not answered
    expect: match
    events:
      - {
          kind: PersistentVolumeClaim,
          namespace: shop,
          name: web,
          reason: ExternalProvisioning,
          message: Waiting for a volume to be created either by the external provisioner 'csi.example.com' or manually by the system administrator.,
        }
  - name: the provisioner gives a reason
    expect: no-match
    events:
      - {
          kind: PersistentVolumeClaim,
          namespace: shop,
          name: web,
          reason: ProvisioningFailed,
          message: 'failed to provision volume with StorageClass "fast": rpc error: code = ResourceExhausted',
        }
