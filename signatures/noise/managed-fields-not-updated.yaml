format: 1
id: managed-fields-not-updated
title: The API server could not record who owns the fields of an object
severity: info
role: noise
explanation: 'Despite the "SHOULD NOT HAPPEN", the write itself succeeds. The object usually has a duplicate or empty entry in a list.'
match:
  line:
    contains: '[SHOULD NOT HAPPEN] failed to update managedFields'
    log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/util/managedfields/internal/fieldmanager.go
examples:
  - name: a list has a duplicate entry
    expect: match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        E0105 10:00:00.000000       1 fieldmanager.go:155] "[SHOULD NOT HAPPEN] failed to update managedFields" err="failed to convert new object to smd typed: .spec.ports: duplicate entries for key"
  - name: an apply is refused for the same reason
    expect: no-match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        E0105 10:00:00.000000       1 apply.go:70] failed to create typed patch object: .spec.ports: duplicate entries for key
