format: 1
id: cluster-quota-non-meta-object
title: Cluster quota admission passes over an object that it cannot inspect
severity: info
role: noise
explanation: Older OpenShift API servers print this for writes of custom resources. The request goes on as usual.
match:
  line:
    contains: ClusterQuotaAdmission received non-meta object
    log: {}
source: openshift/apiserver-library-go pkg/admission/quota/clusterresourcequota/admission.go
examples:
  - name: a custom resource is written
    expect: match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        W0105 10:00:00.000000       1 admission.go:98] ClusterQuotaAdmission received non-meta object *unstructured.Unstructured
  - name: a quota refuses a pod
    expect: no-match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        E0105 10:00:00.000000       1 replica_set.go:550] pods "web-0" is forbidden: exceeded quota: team, requested: pods=1, used: pods=10, limited: pods=10
