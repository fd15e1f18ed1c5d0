format: 1
id: kubeadm-host-already-used
title: kubeadm finds the files or ports of an earlier cluster on this host
severity: error
explanation: >-
  `kubeadm init` or `join` already ran here, wholly or in part, or another distribution such as k3s holds the ports.
remedy: |
  See what is running: `ss -ltnp` and `crictl ps`
  Only if this host's cluster state is unwanted, run `kubeadm reset` and try again. It deletes the node's certificates and local etcd data.
match:
  error:
    oneOf:
      - '[ERROR FileAvailable-'
      - '[ERROR DirAvailable-'
      - '[ERROR Port-'
recovered:
  oneOf:
    - control-plane has initialized successfully
    - This node has joined the cluster
source: kubernetes/kubernetes cmd/kubeadm/app/preflight/checks.go
examples:
  - name: a second init
    expect: match
    paste: '[ERROR FileAvailable--etc-kubernetes-manifests-etcd.yaml]: /etc/kubernetes/manifests/etcd.yaml already exists'
  - name: the check was waived
    expect: no-match
    paste: '[WARNING Port-10250]: Port 10250 is in use'
