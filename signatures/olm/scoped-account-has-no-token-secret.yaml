format: 1
id: scoped-account-has-no-token-secret
title: OLM cannot install with an OperatorGroup's service account, because that account has no token secret
severity: error
explanation: >-
  From 4.16 service accounts no longer get a token secret. Affected releases of OLM look for one instead of requesting a
  token.
remedy: |
  Find the OperatorGroups that name an account: `oc get operatorgroups.operators.coreos.com -A -o custom-columns=NAMESPACE:.metadata.namespace,ACCOUNT:.spec.serviceAccountName`
  Update to a release that has the fix, or create a secret of type kubernetes.io/service-account-token for that account.
match:
  error:
    contains: the service account does not have any API secret
defects: [{ id: OCPBUGS-44760 }]
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/lib/scoped/token_retriever.go
examples:
  - name: there is no secret
    expect: match
    paste: |
      the service account does not have any API secret sa=shop/installer
  - name: there is no account
    expect: no-match
    paste: |
      serviceaccounts "installer" not found
