format: 1
id: container-runtime-down
title: The kubelet cannot reach the node's container runtime
severity: error
confidence: possible
explanation: >-
  CRI-O or containerd is stopped, crashing or hung, or the kubelet is given the wrong socket. The runtime's journal
  has the reason.
remedy: |
  On the node: `systemctl status crio containerd; journalctl -b -u crio -u containerd`
  Check that it answers: `crictl info`
match:
  error:
    any:
      - contains: container runtime is down
        excludes:
          - may not have completed yet
      - contains:
          - validate service connection
          - dial unix
recovered:
  oneOf:
    - Container runtime initialized
    - 'status is now: NodeReady'
explains:
  - kubelet-pleg-stalled
explainedBy:
  - container-storage-corrupt
  - node-disk-full
  - node-out-of-memory
  - kubelet-cgroup-driver-mismatch
source:
  - kubernetes/kubernetes pkg/kubelet/runtime.go
  - kubernetes/kubernetes staging/src/k8s.io/cri-client/pkg/remote_runtime.go
examples:
  - name: the socket is gone
    expect: match
    paste: 'Mar 04 10:00:00 worker-0 kubelet[1400]: E0304 10:00:00.000000    1400 run.go:72] "command failed" err="failed to run Kubelet: validate service connection: validate CRI v1 runtime API: rpc error: code = Unavailable desc = connection error: dial unix /var/run/crio/crio.sock: connect: no such file or directory"'
  - name: the kubelet has only just started
    expect: no-match
    paste: '"Skipping pod synchronization" err="container runtime status check may not have completed yet"'
