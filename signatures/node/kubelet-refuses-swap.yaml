format: 1
id: kubelet-refuses-swap
title: The kubelet will not start while swap is on
severity: critical
explanation: >-
  Swap is active and `failSwapOn` is not false. It often returns at a reboot through `/etc/fstab` or a zram unit.
remedy: |
  See what is active and how much is in use: `swapon --show; free -h`
  If that fits in memory, run `swapoff -a`, remove the swap entry from `/etc/fstab`, and restart the kubelet.
  To keep swap, set `failSwapOn: false` in the kubelet's configuration.
match:
  error:
    contains: unning with swap on is not supported
    excludes:
      - '[WARNING '
recovered:
  contains: Started kubelet
  excludes:
    - systemd[
    - 'Started kubelet:'
    - Started kubelet.service
    - 'Started kubelet - '
source: kubernetes/kubernetes pkg/kubelet/cm/container_manager_linux.go
examples:
  - name: after a reboot
    expect: match
    logs:
      journal/worker-0: |
        Mar 04 10:00:00 worker-0 kubelet[1400]: E0304 10:00:00.000000    1400 run.go:72] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap or set --fail-swap-on flag to false"
  - name: only a warning
    expect: no-match
    paste: '[WARNING Swap]: running with swap on is not supported. Please disable swap'
