format: 1
id: insecure-cipher-warning
title: A server notes that its TLS profile allows an older cipher
severity: info
role: noise
explanation: Printed at start-up for each cipher of the profile that Go no longer recommends. Serving is not affected.
match:
  line:
    contains: Use of insecure cipher
    log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/server/secure_serving.go
examples:
  - name: the profile includes a CBC cipher
    expect: match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        W0105 10:00:00.000000       1 secure_serving.go:69] Use of insecure cipher 'TLS_RSA_WITH_AES_128_CBC_SHA' detected.
  - name: client and server share no cipher
    expect: no-match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        I0105 10:00:00.000000       1 log.go:245] http: TLS handshake error from 192.0.2.11:40312: tls: no cipher suite supported by both client and server
