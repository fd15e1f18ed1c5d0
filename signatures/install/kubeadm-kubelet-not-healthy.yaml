format: 1
id: kubeadm-kubelet-not-healthy
title: kubeadm gave up waiting for the kubelet or the control plane
severity: error
role: symptom
explanation: >-
  kubeadm only watches health endpoints. The reason is in the kubelet's journal or in a control plane container's log.
remedy: |
  Read `journalctl -u kubelet`, then `crictl ps -a` and `crictl logs ID`.
match:
  error:
    oneOf:
      - The kubelet is not healthy after
      - It seems like the kubelet isn
      - error execution phase wait-control-plane
      - failed while waiting for the control plane to start
      - The API server is not healthy after
      - failed while waiting for the kubelet to start
recovered:
  oneOf:
    - control-plane has initialized successfully
    - This node has joined the cluster
explainedBy:
  - kubelet-refuses-swap
  - kubelet-cgroup-driver-mismatch
  - kubelet-refuses-cgroup-v1
  - kubelet-configuration-invalid
  - container-runtime-lacks-cri
  - container-runtime-down
  - kubelet-checkpoint-stale
source:
  - kubernetes/kubernetes cmd/kubeadm/app/util/apiclient/wait.go
  - kubernetes/kubernetes cmd/kubeadm/app/cmd/phases/init/waitcontrolplane.go
examples:
  - name: no kubelet
    expect: match
    paste: '[kubelet-check] The kubelet is not healthy after 4m0.001s'
  - name: a healthy kubelet
    expect: no-match
    paste: '[kubelet-check] The kubelet is healthy after 1.002s'
  - name: no API server, in 1.30 and 1.31
    expect: match
    paste: '[api-check] The API server is not healthy after 4m0.001s'
