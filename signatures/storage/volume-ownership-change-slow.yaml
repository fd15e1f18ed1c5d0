format: 1
id: volume-ownership-change-slow
title: A pod is held up while the owner of every file on its volume is changed
severity: warning
explanation: With `fsGroup` set, the kubelet walks the whole volume at each mount. With very many files that takes longer than the pod's start-up timeouts.
remedy: |
  Set `fsGroupChangePolicy: OnRootMismatch` in the pod's `securityContext`.
  Let the current pass finish: restarting the pod starts it again.
match:
  error:
    contains: [Setting volume ownership for, is taking longer than expected]
recovered:
  oneOf: [Started container, Container started]
explains: [pod-volumes-timed-out]
source: kubernetes/kubernetes pkg/volume/volume_linux.go
examples:
  - name: the walk is slow
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: VolumePermissionChangeInProgress
        message: Setting volume ownership for /var/lib/kubelet/pods/7d1e/volumes/kubernetes.io~csi/data/mount is taking longer than expected, consider using OnRootMismatch
  - name: the general advice of older kubelets
    expect: no-match
    paste: Setting volume ownership for /var/lib/kubelet/pods/7d1e/volumes/data and fsGroup set. If the volume has a lot of files then setting volume ownership could be slow
