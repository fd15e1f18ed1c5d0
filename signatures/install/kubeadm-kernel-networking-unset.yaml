format: 1
id: kubeadm-kernel-networking-unset
title: The host is not set up to forward or filter pod traffic
severity: error
explanation: >-
  kubeadm's checks found IP forwarding off or the `br_netfilter` module not loaded. Settings made by hand are lost at
  reboot.
remedy: |
  See which is unset: `sysctl net.ipv4.ip_forward net.bridge.bridge-nf-call-iptables`
  Run `modprobe br_netfilter` and `sysctl -w net.ipv4.ip_forward=1 net.bridge.bridge-nf-call-iptables=1`.
  Keep them in `/etc/modules-load.d/` and `/etc/sysctl.d/`.
match:
  error:
    contains: '[ERROR FileContent--proc-sys-net-'
recovered:
  oneOf:
    - control-plane has initialized successfully
    - This node has joined the cluster
source: kubernetes/kubernetes cmd/kubeadm/app/preflight/checks.go
examples:
  - name: forwarding is off
    expect: match
    paste: '[ERROR FileContent--proc-sys-net-ipv4-ip_forward]: /proc/sys/net/ipv4/ip_forward contents are not set to 1'
  - name: another check
    expect: no-match
    paste: '[ERROR Port-6443]: Port 6443 is in use'
