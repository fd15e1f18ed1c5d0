format: 1
id: kubelet-client-certificate-expired
title: A kubelet's client certificate has expired, so its node cannot reach the API
severity: critical
explanation: >-
  The kubelet missed its rotation, typically because the node or the whole cluster was off at the time. It needs a new
  certificate through its bootstrap credentials, and that request often has to be approved by hand.
remedy: |
  List the requests with `oc get csr`, check that each comes from one of your nodes, then `oc adm certificate approve NAME`.
  Repeat after a minute, because a request for the serving certificate follows.
  If none appears, check the kubelet's bootstrap kubeconfig. On kubeadm, renew `/etc/kubernetes/kubelet.conf` and restart the kubelet.
match:
  error:
    oneOf:
      - of the existing bootstrap client certificate
      - currently active client certificate has expired
    regex: 'expired'
explains:
  - kubelet-has-no-credentials
  - kubelet-node-not-registered
  - kubelet-heartbeat-failing
source:
  - kubernetes/kubernetes pkg/kubelet/certificate/bootstrap/bootstrap.go
  - kubernetes/kubernetes pkg/kubelet/certificate/transport.go
keywords: [CSR, shutdown, hibernation, NotReady]
examples:
  - name: the kubelet starts after a long shutdown
    expect: match
    paste: |
      E0304 10:00:00.120000 2210 bootstrap.go:266] part of the existing bootstrap client certificate in /var/lib/kubelet/kubeconfig is expired: 2025-02-20 08:12:44 +0000 UTC
  - name: a new node waits for its first certificate
    expect: no-match
    paste: |
      I0304 10:00:00.120000 2210 bootstrap.go:355] "Waiting for client certificate to be issued"
