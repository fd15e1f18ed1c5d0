format: 1
id: pod-volumes-timed-out
title: The kubelet gave up waiting for a pod's volumes
severity: warning
role: symptom
explanation: This sums up two minutes of waiting. The pod's FailedAttachVolume or MountVolume events name the volume and the reason.
match:
  line:
    oneOf: [Unable to attach or mount volumes, Unable to mount volumes for pod]
    regex: timed out waiting for the condition|context deadline exceeded|timeout expired waiting for volumes
source: openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet.go
examples:
  - name: the wait ends
    expect: match
    events:
      - {
          kind: Pod,
          namespace: shop,
          name: web,
          reason: FailedMount,
          message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data]: timed out waiting for the condition',
        }
  - name: the reason is given
    expect: no-match
    events:
      - {
          kind: Pod,
          namespace: shop,
          name: web,
          reason: FailedMount,
          message: 'Unable to attach or mount volumes: unmounted volumes=[data]: error processing PVC shop/data: PVC is being deleted',
        }
