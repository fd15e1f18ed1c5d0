format: 1
id: container-runtime-lacks-cri
title: The container runtime does not serve the CRI version that is asked for
severity: critical
explanation: >-
  The socket answers but has no CRI service. containerd's packaged configuration disables the `cri` plugin, a bad
  configuration keeps it from loading, and containerd before 1.6 lacks CRI v1.
remedy: |
  Look for the plugin with `ctr plugins ls`, and for why it did not load in `journalctl -u containerd`.
  Take `cri` out of `disabled_plugins` in `/etc/containerd/config.toml`, or upgrade containerd, and restart it.
match:
  error:
    contains: unknown service runtime.v1
recovered:
  contains: Started kubelet
  excludes:
    - systemd[
    - 'Started kubelet:'
    - Started kubelet.service
    - 'Started kubelet - '
source: kubernetes/kubernetes staging/src/k8s.io/cri-client/pkg/remote_runtime.go
examples:
  - name: the plugin is disabled
    expect: match
    paste: '[ERROR CRI]: container runtime is not running: validate service connection: validate CRI v1 runtime API for endpoint "unix:///run/containerd/containerd.sock": rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService'
  - name: the runtime is stopped
    expect: no-match
    paste: 'validate CRI v1 runtime API for endpoint "unix:///run/containerd/containerd.sock": rpc error: code = Unavailable desc = connection error'
