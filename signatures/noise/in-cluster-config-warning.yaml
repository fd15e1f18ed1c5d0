format: 1
id: in-cluster-config-warning
title: A client uses its pod's service account to reach the API
severity: info
role: noise
explanation: 'That is the normal way for a pod, in spite of the words "This might not work".'
match:
  line:
    contains: Neither --kubeconfig nor --master was specified
    log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/client-go/tools/clientcmd/client_config.go
examples:
  - name: a controller starts in a pod
    expect: match
    logs:
      shop/web-0/web: |
        W0105 10:00:00.000000       1 client_config.go:659] Neither --kubeconfig nor --master was specified.  Using the inClusterConfig.  This might not work.
  - name: there is no service account to use
    expect: no-match
    logs:
      shop/web-0/web: |
        F0105 10:00:00.000000       1 main.go:40] unable to load in-cluster configuration, KUBERNETES_SERVICE_HOST and KUBERNETES_SERVICE_PORT must be defined
