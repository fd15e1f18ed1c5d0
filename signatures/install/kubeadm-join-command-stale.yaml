format: 1
id: kubeadm-join-command-stale
title: The join command's token or CA hash is not valid for this cluster
severity: error
explanation: >-
  Bootstrap tokens expire after 24 hours by default, and the CA hash changes whenever the cluster is created anew.
remedy: |
  Print a fresh command on a control plane node: `kubeadm token create --print-join-command`
match:
  error:
    any:
      - oneOf:
          - is invalid for this cluster or it has expired
          - 'none of the public keys '
      - contains:
          - could not find a JWS signature in the cluster-info ConfigMap
          - validate the identity of the API Server
recovered:
  oneOf:
    - control-plane has initialized successfully
    - This node has joined the cluster
source:
  - kubernetes/kubernetes cmd/kubeadm/app/discovery/token/token.go
  - kubernetes/kubernetes cmd/kubeadm/app/util/pubkeypin/pubkeypin.go
examples:
  - name: an expired token
    expect: match
    paste: 'error execution phase preflight: couldn''t validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "abcdef"'
  - name: the API server is out of reach
    expect: no-match
    paste: "error execution phase preflight: couldn't validate the identity of the API Server: failed to request the cluster-info ConfigMap: dial tcp 192.0.2.5:6443: i/o timeout"
