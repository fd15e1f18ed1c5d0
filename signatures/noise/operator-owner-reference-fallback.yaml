format: 1
id: operator-owner-reference-fallback
title: An operator could not find its own pod and files its events under the namespace
severity: info
role: noise
explanation: The look-up serves only to label events, and the operator carries on without it. It is common while the API server is starting.
match:
  line:
    contains: unable to get owner reference (falling back to namespace)
    excludes: ['x509: ', Unauthorized]
    log: {}
source: openshift/library-go pkg/controller/controllercmd/builder.go
examples:
  - name: the API server is not up yet
    expect: match
    logs:
      openshift-etcd-operator/etcd-operator-7c9d-b2x4z/etcd-operator: |
        W0105 10:00:00.000000       1 builder.go:272] unable to get owner reference (falling back to namespace): Get "https://localhost:6443/api/v1/namespaces/shop/pods": dial tcp [::1]:6443: connect: connection refused
  - name: the certificate of the API server has expired
    expect: no-match
    logs:
      openshift-etcd-operator/etcd-operator-7c9d-b2x4z/etcd-operator: |
        W0105 10:00:00.000000       1 builder.go:272] unable to get owner reference (falling back to namespace): Get "https://localhost:6443/api": x509: certificate has expired or is not yet valid
