format: 1
id: operator-too-old-for-pki-api-group
title: This hosted release needs a newer HyperShift operator
severity: critical
confidence: confirmed
explanation: >-
  It gives the control plane operator no rights in certificates.hypershift.openshift.io, so that cannot grant them to the
  PKI operator. The reconcile stops there, before etcd and the API server are created.
remedy: |
  Upgrade MCE, or reinstall the HyperShift operator with its ClusterRole and CRDs, to a build that supports this release.
  Or stay on a hosted release that the operator supports. Adding the rights yourself is probably not enough, as their CRDs are absent too.
match:
  error:
    contains: [attempting to grant RBAC permissions not currently held, control-plane-pki-operator, certificates.hypershift.openshift.io]
    excludes: system:serviceaccount:hypershift:operator
recovered:
  log: { component: control-plane-operator }
  contains: Successfully reconciled
defects:
  - id: OCPBUGS-29925
    aliases: [OCPBUGS-28594]
    component: hypershift-operator
    axis: operator
    fixes:
      - { branch: main, since: '4.16', date: 2024-01-26, release: v0.1.19, commit: 16a90de590, pr: 'https://github.com/openshift/hypershift/pull/3463' }
      - { branch: '4.15', date: 2024-02-02, commit: 451050d5b3, pr: 'https://github.com/openshift/hypershift/pull/3482' }
keywords: [only three pods, MCE, RBAC]
examples:
  - name: the PKI operator's Role is refused
    expect: match
    logs:
      clusters-demo/control-plane-operator-7c9d8f6b54-q4n8v/control-plane-operator: |
        {"level":"error","msg":"Reconciler error","error":"roles.rbac.authorization.k8s.io \"control-plane-pki-operator\" is forbidden: user \"system:serviceaccount:clusters-demo:control-plane-operator\" is attempting to grant RBAC permissions not currently held:\n{APIGroups:[\"certificates.hypershift.openshift.io\"], Resources:[\"certificaterevocationrequests\"], Verbs:[\"get\"]}"}
  - name: another Role and API group
    expect: no-match
    paste: 'roles.rbac.authorization.k8s.io "router" is forbidden: user "dev" is attempting to grant RBAC permissions not currently held: {APIGroups:["route.openshift.io"]}'
