format: 1
id: pod-rejected-for-unhealthy-device
title: The kubelet has no healthy {{ error.device }} to give a pod
severity: error
explanation: >-
  The device plugin had not registered its devices, as just after a reboot, or reports them unhealthy. The rejected
  pod stays failed.
remedy: |
  Check the plugin's pod on that node, and `Allocatable` in `oc describe node {{ error.about.node }}`.
  Once the device is listed, create the pod again.
match:
  error:
    contains: cannot allocate unhealthy devices
    regex: unhealthy devices (?<device>[\w./-]*\w)
source: kubernetes/kubernetes pkg/kubelet/cm/devicemanager/manager.go
keywords: [UnexpectedAdmissionError, GPU]
examples:
  - name: after a reboot
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: UnexpectedAdmissionError
        message: Allocate failed due to no healthy devices present; cannot allocate unhealthy devices example.com/gpu, which is unexpected
    binds: { error.device: example.com/gpu }
  - name: all are in use
    expect: no-match
    paste: '0/6 nodes are available: 6 Insufficient example.com/gpu. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
