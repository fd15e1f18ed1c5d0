format: 1
id: kubelet-start-hangs-in-restorecon
title: The kubelet times out before it starts, while restorecon walks its directory
severity: error
explanation: >-
  Affected 4.18 releases relabel all of /var/lib/kubelet before each start, mounted volumes included. Many files or a stale
  NFS mount outlast the start timeout, and systemd tries again for ever.
remedy: |
  Check on the node what is running: `systemctl status kubelet`
  Reboot the node, so that no volume is mounted when the kubelet starts, and update to a release that has the fix.
match:
  error:
    contains: 'kubelet.service: start-pre operation timed out'
confirm:
  - check: the cluster runs 4.18, whose kubelet unit relabels that directory
    match:
      release:
        object: { kind: ClusterVersion, name: version }
        where: release.status.desired.version.startsWith('4.18.')
        quote: release.status.desired.version
recovered: { contains: Started Kubernetes Kubelet }
defects: [{ id: OCPBUGS-54384 }]
source:
  - openshift/machine-config-operator templates/worker/01-worker-kubelet/_base/units/kubelet.service.yaml
  - systemd/systemd-stable src/core/service.c
examples:
  - name: on 4.18
    expect: match
    logs:
      journal/worker-0: 'Mar 04 10:01:30 worker-0 systemd[1]: kubelet.service: start-pre operation timed out. Terminating.'
    objects:
      - { kind: ClusterVersion, metadata: { name: version }, status: { desired: { version: '4.18.9' } } }
  - name: the kubelet itself is slow
    expect: no-match
    logs:
      journal/worker-0: |
        Mar 04 10:01:30 worker-0 systemd[1]: kubelet.service: start operation timed out. Terminating.
