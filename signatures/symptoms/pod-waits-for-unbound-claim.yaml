format: 1
id: pod-waits-for-unbound-claim
title: A pod cannot be scheduled until its volume claim is bound
severity: warning
role: symptom
explanation: "The claim's own events say why it has no volume: `oc describe pvc`."
match:
  line:
    oneOf: [pod has unbound immediate PersistentVolumeClaims, pod has unbound PersistentVolumeClaims]
explainedBy:
  - { kind: PersistentVolumeClaim }
source: openshift/microshift deps/github.com/openshift/kubernetes/pkg/scheduler/framework/plugins/volumebinding/volume_binding.go
examples:
  - name: the claim is pending
    expect: match
    events:
      - {
          kind: Pod,
          namespace: shop,
          name: web,
          reason: FailedScheduling,
          message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.',
        }
  - name: the claim does not exist
    expect: no-match
    events:
      - {
          kind: Pod,
          namespace: shop,
          name: web,
          reason: FailedScheduling,
          message: '0/3 nodes are available: persistentvolumeclaim "data" not found.',
        }
