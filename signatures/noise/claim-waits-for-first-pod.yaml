format: 1
id: claim-waits-for-first-pod
title: A claim waits for a pod before its volume is created
severity: info
role: noise
explanation: The storage class binds on first use, so that the volume is made where the pod runs. If a pod does use the claim, look at why that pod is not scheduled.
match:
  line:
    contains: waiting for first consumer to be created before binding
source: openshift/microshift deps/github.com/openshift/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go
examples:
  - name: no pod uses the claim yet
    expect: match
    events:
      - {
          kind: PersistentVolumeClaim,
          namespace: shop,
          name: web,
          reason: WaitForFirstConsumer,
          message: waiting for first consumer to be created before binding,
        }
  - name: nothing can serve the claim
    expect: no-match
    events:
      - {
          kind: PersistentVolumeClaim,
          namespace: shop,
          name: web,
          reason: FailedBinding,
          message: no persistent volumes available for this claim and no storage class is set,
        }
