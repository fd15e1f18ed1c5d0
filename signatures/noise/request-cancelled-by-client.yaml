format: 1
id: request-cancelled-by-client
title: A client went away while the server was handling its request
severity: info
role: noise
explanation: The caller closed its connection or shut down, so the server dropped the work. Nothing failed on the server.
match:
  line:
    oneOf: [apiserver received an error that is not an metav1.Status, Unable to authenticate the request]
    contains: context canceled
    log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/status.go
examples:
  - name: the caller cancels
    expect: match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        E0105 10:00:00.000000       1 status.go:71] apiserver received an error that is not an metav1.Status: &errors.errorString{s:"context canceled"}: context canceled
  - name: etcd does not answer
    expect: no-match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        E0105 10:00:00.000000       1 status.go:71] apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0xe, desc:"etcdserver: request timed out"}
