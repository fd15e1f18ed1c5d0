format: 1
id: etcd-cipher-skipped
title: The etcd operator leaves out a cipher that etcd does not take
severity: info
role: noise
explanation: The cluster's TLS profile lists more ciphers than etcd can be configured with. The others are used.
match:
  line:
    contains: cipher is not supported for use with etcd
    log: {}
source: openshift/cluster-etcd-operator pkg/tlshelpers/tlshelpers.go
examples:
  - name: one cipher is left out
    expect: match
    logs:
      openshift-etcd-operator/etcd-operator-7c9d-b2x4z/etcd-operator: |
        W0105 10:00:00.000000       1 tlshelpers.go:368] cipher is not supported for use with etcd, skipping: "TLS_AES_128_GCM_SHA256"
  - name: no cipher is left
    expect: no-match
    logs:
      openshift-etcd-operator/etcd-operator-7c9d-b2x4z/etcd-operator: |
        E0105 10:00:00.000000       1 base_controller.go:268] EnvVarController reconciliation failed: no supported cipherSuites not found in observedConfig
