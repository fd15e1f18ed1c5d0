format: 1
id: named-certificate-not-synced-yet
title: The API server looks for a named certificate that is being added or removed
severity: info
role: noise
explanation: While named certificates change, the running API server and the files on its node are briefly out of step. It settles when the new revision has rolled out.
match:
  line:
    contains: ['/secrets/user-serving-cert-', no such file or directory]
    oneOf: ['key failed with : ', 'Failed to watch cert and key file, will retry later']
    log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/server/dynamiccertificates/dynamic_serving_content.go
examples:
  - name: the file is gone before the old server
    expect: match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        E0105 10:00:00.000000       1 dynamic_serving_content.go:144] "Failed to watch cert and key file, will retry later" err="error adding watch for file /etc/kubernetes/static-pod-certs/secrets/user-serving-cert-000/tls.crt: no such file or directory"
  - name: the server cannot start without the file
    expect: no-match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        E0105 10:00:00.000000       1 run.go:74] "command failed" err="failed to load SNI cert and key: open /etc/kubernetes/static-pod-certs/secrets/user-serving-cert-000/tls.crt: no such file or directory"
