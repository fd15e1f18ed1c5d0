format: 1
id: operator-self-signed-serving-certificate
title: An operator serves its metrics with a temporary certificate
severity: info
role: noise
explanation: It started without a serving certificate and made its own. Its work does not depend on that.
match:
  line:
    contains: Using insecure, self-signed certificates
    log: {}
source: openshift/library-go pkg/controller/controllercmd/cmd.go
examples:
  - name: the operator starts
    expect: match
    logs:
      openshift-etcd-operator/etcd-operator-7c9d-b2x4z/etcd-operator: |
        W0105 10:00:00.000000       1 cmd.go:245] Using insecure, self-signed certificates
  - name: a client does not trust a server
    expect: no-match
    logs:
      openshift-etcd-operator/etcd-operator-7c9d-b2x4z/etcd-operator: |
        E0105 10:00:00.000000       1 sync.go:70] Get "https://192.0.2.1:443/api": x509: certificate signed by unknown authority
