---
apiVersion: operators.coreos.com/v1alpha1
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata:
    creationTimestamp: "2025-06-03T09:08:40Z"
    name: kiln-operator
    namespace: openshift-operators
    uid: 59ff2571-0c20-4ced-a657-6abdba3df16f
  spec:
    channel: stable
    installPlanApproval: Automatic
    name: kiln-operator
    source: partner-catalog
    sourceNamespace: openshift-marketplace
  status:
    conditions:
    - lastTransitionTime: "2025-06-03T09:08:40Z"
      message: all available catalogsources are healthy
      reason: AllCatalogSourcesHealthy
      status: "False"
      type: CatalogSourcesUnhealthy
    - lastTransitionTime: "2025-06-03T09:10:40Z"
      message: 'error creating role kiln-operator.v2.4.0-leader-election: Role.rbac.authorization.k8s.io
        "kiln-operator.v2.4.0-leader-election" is invalid: rules[1].verbs: Required
        value: verbs must contain at least one value'
      reason: InstallComponentFailed
      status: "True"
      type: InstallPlanFailed
    currentCSV: kiln-operator.v2.4.0
    installPlanRef:
      apiVersion: operators.coreos.com/v1alpha1
      kind: InstallPlan
      name: install-w7k2d
      namespace: openshift-operators
      uid: 13715ffe-a084-43f3-ad8e-d3fc7d84b84a
    installedCSV: kiln-operator.v2.4.0
    state: AtLatestKnown
kind: SubscriptionList
metadata:
  resourceVersion: "918273"
