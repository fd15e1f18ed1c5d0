format: 1
id: service-account-missing
title: Pods cannot be created, because the service account {{ error.account }} does not exist
severity: error
explanation: >-
  The pod template names a service account that is not in its namespace. This passes within seconds during an install;
  if it lasts, the account was left out, misspelt or deleted.
remedy: |
  Compare `serviceAccountName` in the workload with `oc get serviceaccounts -n {{ error.home }}`
  Create the account with its role bindings, or correct the name.
match:
  error:
    contains:
      - error looking up service account
      - not found
    regex: 'error looking up service account (?<home>[^/\s]+)/(?<account>[^:\s]+):'
    # During an install, platform workloads are refused for a moment until their accounts exist.
    where: error.minutes >= 2 || !error.namespace.startsWith('openshift-')
source: kubernetes/kubernetes plugin/pkg/admission/serviceaccount/admission.go
examples:
  - name: the account was left out
    expect: match
    paste: |
      Error creating: pods "web-5d8f7c9b6-" is forbidden: error looking up service account shop/web: serviceaccount "web" not found
    binds: { error.account: web }
  - name: the account lacks a right
    expect: no-match
    paste: |
      pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group ""
