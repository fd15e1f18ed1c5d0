format: 1
id: kubeadm-host-too-small
title: The host has too few CPUs or too little memory for a control plane
severity: error
explanation: >-
  kubeadm refuses to start a control plane below its minimum, which the message gives.
remedy: |
  Give the machine at least 2 CPUs and 2 GiB of memory, and run kubeadm again.
match:
  error:
    oneOf:
      - '[ERROR NumCPU]'
      - '[ERROR Mem]: the system RAM'
recovered:
  oneOf:
    - control-plane has initialized successfully
    - This node has joined the cluster
source: kubernetes/kubernetes cmd/kubeadm/app/preflight/checks.go
examples:
  - name: one CPU
    expect: match
    paste: '[ERROR NumCPU]: the number of available CPUs 1 is less than the required 2'
  - name: the check was waived
    expect: no-match
    paste: '[WARNING NumCPU]: the number of available CPUs 1 is less than the required 2'
