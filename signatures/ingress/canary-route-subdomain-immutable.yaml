format: 1
id: canary-route-subdomain-immutable
title: The ingress operator may not change its own canary route
severity: error
confidence: confirmed
explanation: >-
  The operator moves the route from spec.host to spec.subdomain, but lacks the routes/custom-host permission that this
  needs, and fails on each attempt.
remedy: |
  Check that the route still has a host and no subdomain: `oc get routes.route.openshift.io canary -n openshift-ingress-canary -o yaml`
  Delete the route, which the operator then creates in the new form: `oc delete routes.route.openshift.io canary -n openshift-ingress-canary`
  Releases with the fix have the permission.
match:
  error:
    contains: [failed to update canary route, spec.subdomain, field is immutable]
explains:
  - { kind: ClusterOperator, name: ingress }
defects: [{ id: OCPBUGS-32887 }]
source: openshift/cluster-ingress-operator pkg/operator/controller/canary/route.go
examples:
  - name: the update is refused
    expect: match
    paste: |
      failed to ensure canary route: failed to update canary route openshift-ingress-canary/canary: Route.route.openshift.io "canary" is invalid: spec.subdomain: Invalid value: "canary-openshift-ingress-canary": field is immutable
  - name: a write conflict
    expect: no-match
    paste: |
      failed to update canary route openshift-ingress-canary/canary: the object has been modified
