format: 1
id: kubelet-cgroup-driver-mismatch
title: The kubelet and the container runtime use different cgroup drivers
severity: critical
explanation: >-
  One uses `systemd` and the other `cgroupfs`, so the kubelet exits or no pod sandbox can be created.
remedy: |
  See which each uses: `grep cgroupDriver /var/lib/kubelet/config.yaml` and `crictl info | grep -i cgroup`
  Use systemd for both: `cgroupDriver: systemd` for the kubelet, and `SystemdCgroup = true` for containerd or `native.cgroupdriver=systemd` for Docker. Then restart both.
match:
  error:
    oneOf:
      - is different from docker cgroup driver
      - expected cgroupsPath to be of format
links:
  - https://github.com/kubernetes/kubernetes/issues/43805
source: opencontainers/runc libcontainer/specconv/spec_linux.go
examples:
  - name: runc expects a slice
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: OCI runtime create failed: runc create failed: expected cgroupsPath to be of format "slice:prefix:name" for systemd cgroups, got "/kubepods/burstable/pod1/0a" instead: unknown'
  - name: the driver is taken from the runtime
    expect: no-match
    paste: '"Using cgroup driver setting received from the CRI runtime" cgroupDriver="systemd"'
