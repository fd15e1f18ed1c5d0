format: 1
id: volume-bind-refused
title: A claim cannot bind to the volume {{ error.volume }} that it names
severity: error
explanation: The volume is still reserved for another claim, often a deleted one of the same name, or its class, size or access mode does not fit.
remedy: |
  Compare the volume and its `claimRef` with the claim: `oc get pv {{ error.volume }} -o yaml`
  If it is `Released` and its data may go to the new claim, make sure that its reclaim policy is `Retain` and then remove `spec.claimRef`.
match:
  error:
    oneOf: [already bound to a different claim, Cannot bind to requested volume]
    regex: volume "(?<volume>[^"]+)"
explains: [pod-waits-for-unbound-claim]
source: kubernetes/kubernetes pkg/controller/volume/persistentvolume/pv_controller.go
examples:
  - name: the volume is reserved
    expect: match
    events:
      - kind: PersistentVolumeClaim
        namespace: shop
        name: data
        reason: FailedBinding
        message: volume "pv-7" already bound to a different claim.
    binds: { error.volume: pv-7 }
  - name: the class differs
    expect: match
    events:
      - kind: PersistentVolumeClaim
        namespace: shop
        name: data
        reason: VolumeMismatch
        message: 'Cannot bind to requested volume "pv-7": storageClassName does not match'
  - name: the claim is bound
    expect: no-match
    paste: volume "pv-7" bound to claim "shop/data"
