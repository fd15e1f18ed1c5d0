format: 1
id: service-objects-created-twice
title: OLM fails an operator, because it tries to create a Service or binding that already exists
severity: error
explanation: >-
  From 4.15 OLM sees only objects that carry its label. It misses those that it made earlier for an operator's webhook or
  API service, and its attempt to create them again fails the ClusterServiceVersion.
remedy: |
  See which operators have failed: `oc get clusterserviceversions.operators.coreos.com -A | grep -v Succeeded`
  Update the cluster to a release that has the fix. The operator's pods usually keep running meanwhile, so do not uninstall it.
match:
  error:
    contains: ['install strategy failed: ', '" already exists']
    regex: (?:services "[\w.-]+-service|rolebindings\.rbac\.authorization\.k8s\.io "[\w.-]+-(?:system:auth-delegator|auth-reader))" already exists
defects: [{ id: OCPBUGS-24009 }]
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/install/certresources.go
examples:
  - name: the binding exists
    expect: match
    paste: |
      install strategy failed: clusterrolebindings.rbac.authorization.k8s.io "db-controller-service-system:auth-delegator" already exists
  - name: a Deployment cannot change
    expect: no-match
    paste: |
      install strategy failed: Deployment.apps "db-controller" is invalid: spec.selector: field is immutable
