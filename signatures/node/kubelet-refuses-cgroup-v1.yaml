format: 1
id: kubelet-refuses-cgroup-v1
title: The kubelet will not start on a host that uses cgroup v1
severity: critical
explanation: >-
  Recent kubelets refuse cgroup v1 unless `failCgroupV1` is false. It shows after an upgrade on an older operating
  system.
remedy: |
  Check with `stat -fc %T /sys/fs/cgroup`, and boot the host with `systemd.unified_cgroup_hierarchy=1`.
  As a stopgap, set `failCgroupV1: false` in the kubelet's configuration.
match:
  error:
    contains: kubelet is configured to not run on a host using cgroup v1
recovered:
  contains: Started kubelet
  excludes:
    - systemd[
    - 'Started kubelet:'
    - Started kubelet.service
    - 'Started kubelet - '
source: kubernetes/kubernetes pkg/kubelet/apis/config/validation/validation_linux.go
examples:
  - name: an old host
    expect: match
    logs:
      journal/worker-0: |
        Mar 04 10:00:00 worker-0 kubelet[1400]: E0304 10:00:00.000000    1400 run.go:72] "command failed" err="failed to validate kubelet configuration, error: kubelet is configured to not run on a host using cgroup v1. cgroup v1 support is unsupported and will be removed in a future release"
  - name: only a warning
    expect: no-match
    paste: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
