format: 1
id: flannel-subnet-file-missing
title: Flannel has not written its subnet file on the node
severity: error
explanation: The Flannel CNI plugin needs `/run/flannel/subnet.env`, which the Flannel pod writes after each boot. That pod is not running on the node, or Flannel was removed and its CNI configuration was left behind.
remedy: |
  Read the Flannel pod's log: `kubectl -n kube-flannel logs ds/kube-flannel-ds`
  If Flannel is no longer in use, move its file out of `/etc/cni/net.d`.
match:
  error:
    contains: '/run/flannel/subnet.env: no such file or directory'
recovered:
  oneOf: [Started container, Container started, Wrote subnet file to]
explainedBy:
  - { kind: Pod, name: kube-flannel-* }
source: flannel-io/cni-plugin flannel.go
examples:
  - name: the file is absent
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": plugin type="flannel" failed (add): loadFlannelSubnetEnv failed: open /run/flannel/subnet.env: no such file or directory'
  - name: the file is written
    expect: no-match
    paste: I0304 10:00:00.000000       1 main.go:412] Wrote subnet file to /run/flannel/subnet.env
