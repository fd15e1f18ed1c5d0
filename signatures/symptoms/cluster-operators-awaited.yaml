format: 1
id: cluster-operators-awaited
title: Cluster operators are reported as unavailable, degraded or not yet updated
severity: warning
role: symptom
explanation: "The cluster-version-operator only relays their state. Read each one's own conditions, the longest-standing first: `oc describe clusteroperator NAME`."
match:
  line:
    oneOf: [Cluster operator, cluster operator]
    regex: '([Cc]luster operators? [a-z0-9, -]{1,900} (is|are) (not available|degraded|still updating)|[Ss]ome cluster operators are (not available|still updating(: [a-z0-9, -]+)?))"?\s*$'
explainedBy:
  - { kind: ClusterOperator }
source: openshift/cluster-version-operator pkg/cvo/internal/operatorstatus.go
examples:
  - name: two operators are awaited
    expect: match
    logs:
      openshift-cluster-version/cluster-version-operator-7c9d-b2x4z/cluster-version-operator: |
        E0105 10:00:00.000000       1 task.go:122] error running apply for clusteroperator "console" (476 of 612): Cluster operators console, ingress are not available
  - name: a manifest is refused
    expect: no-match
    logs:
      openshift-cluster-version/cluster-version-operator-7c9d-b2x4z/cluster-version-operator: |
        E0105 10:00:00.000000       1 task.go:122] error running apply for clusteroperator "console" (476 of 612): admission webhook "policy.example.com" denied the request
