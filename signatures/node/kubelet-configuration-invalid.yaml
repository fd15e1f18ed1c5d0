format: 1
id: kubelet-configuration-invalid
title: The kubelet exits because of its flags or configuration file
severity: critical
explanation: >-
  A flag or feature gate was removed in this version, or the configuration file is missing or invalid. On a kubeadm
  host the file is missing until `kubeadm init` or `join` has run.
remedy: |
  See what it is started with: `systemctl cat kubelet`
  Correct the named setting in `/var/lib/kubelet/kubeadm-flags.env` or `config.yaml`; on OpenShift, in the KubeletConfig.
match:
  error:
    oneOf:
      - failed to parse kubelet flag
      - failed to load kubelet config file
      - failed to load Kubelet config file
      - failed to validate kubelet configuration
      - failed to set feature gates from initial flags-based config
      - labels specified with --node-labels
      - failed to validate kubelet flags
      - failed to load kubelet dropin file
      - failed to load drop-in kubelet config file
    excludes:
      - using cgroup v1
recovered:
  contains: Started kubelet
  excludes:
    - systemd[
    - 'Started kubelet:'
    - Started kubelet.service
    - 'Started kubelet - '
explainedBy:
  - kubeadm-host-too-small
  - kubeadm-join-command-stale
  - kubeadm-kernel-networking-unset
  - container-runtime-lacks-cri
source:
  - kubernetes/kubernetes cmd/kubelet/app/server.go
  - kubernetes/kubernetes cmd/kubelet/app/options/options.go
examples:
  - name: a removed flag
    expect: match
    logs:
      journal/worker-0: |
        Mar 04 10:00:00 worker-0 kubelet[1400]: E0304 10:00:00.000000    1400 run.go:72] "command failed" err="failed to parse kubelet flag: unknown flag: --network-plugin"
  - name: a deprecated flag
    expect: no-match
    paste: 'kubelet[1400]: Flag --cgroup-driver has been deprecated, This parameter should be set via the config file'
  - name: a flag with a bad value
    expect: match
    paste: 'E0304 10:00:00.120000 1 run.go:74] "command failed" err="failed to validate kubelet flags: the container runtime endpoint address was not specified or empty"'
  - name: a drop-in file
    expect: match
    paste: 'E0304 10:00:00.120000 1 run.go:72] "command failed" err="failed to load kubelet dropin file, path: /etc/openshift/kubelet.conf.d/10-pods.conf, no apiVersion/kind"'
