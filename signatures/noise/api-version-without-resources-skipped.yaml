format: 1
id: api-version-without-resources-skipped
title: The API server skips an API version that has nothing enabled
severity: info
role: noise
explanation: Each start prints this for the alpha and beta versions that are switched off.
match:
  line:
    contains: ['Skipping API ', ' because it has no resources']
    log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/server/genericapiserver.go
examples:
  - name: an alpha version is off
    expect: match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        W0105 10:00:00.000000       1 genericapiserver.go:797] Skipping API storage.k8s.io/v1alpha1 because it has no resources.
  - name: an aggregated API is down
    expect: no-match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        E0105 10:00:00.000000       1 memcache.go:287] couldn't get resource list for metrics.k8s.io/v1beta1: the server is currently unable to handle the request
