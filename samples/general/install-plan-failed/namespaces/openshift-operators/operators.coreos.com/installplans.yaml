---
apiVersion: operators.coreos.com/v1alpha1
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: InstallPlan
  metadata:
    creationTimestamp: "2025-06-03T09:09:40Z"
    name: install-w7k2d
    namespace: openshift-operators
    ownerReferences:
    - apiVersion: operators.coreos.com/v1alpha1
      controller: true
      kind: Subscription
      name: kiln-operator
      uid: 59ff2571-0c20-4ced-a657-6abdba3df16f
    uid: 13715ffe-a084-43f3-ad8e-d3fc7d84b84a
  spec:
    approval: Automatic
    approved: true
    clusterServiceVersionNames:
    - kiln-operator.v2.4.0
  status:
    conditions:
    - lastTransitionTime: "2025-06-03T09:10:40Z"
      message: 'error creating role kiln-operator.v2.4.0-leader-election: Role.rbac.authorization.k8s.io
        "kiln-operator.v2.4.0-leader-election" is invalid: rules[1].verbs: Required
        value: verbs must contain at least one value'
      reason: InstallComponentFailed
      status: "False"
      type: Installed
    message: 'error creating role kiln-operator.v2.4.0-leader-election: Role.rbac.authorization.k8s.io
      "kiln-operator.v2.4.0-leader-election" is invalid: rules[1].verbs: Required
      value: verbs must contain at least one value'
    phase: Failed
kind: InstallPlanList
metadata:
  resourceVersion: "918273"
