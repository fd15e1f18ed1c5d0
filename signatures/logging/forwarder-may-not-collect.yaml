format: 1
id: forwarder-may-not-collect
title: The log forwarder's service account may not collect the logs that it is set to forward
severity: error
explanation: >-
  The operator starts no collector until the account has the cluster role for each type of input: collect-application-logs,
  collect-infrastructure-logs or collect-audit-logs.
remedy: |
  See which account is named: `oc get clusterlogforwarders.observability.openshift.io -A -o custom-columns=NAMESPACE:.metadata.namespace,ACCOUNT:.spec.serviceAccount.name`
  If it is meant to read those logs, bind the roles for the types in the message to it. Otherwise remove those inputs.
match:
  error:
    contains: insufficient permissions on service account, not authorized to collect
source: openshift/cluster-logging-operator internal/validations/observability/validate_permissions.go
keywords: [ClusterLogForwarder, ClusterRoleMissing]
examples:
  - name: audit logs
    expect: match
    paste: |
      insufficient permissions on service account, not authorized to collect ["audit"] logs
  - name: it may
    expect: no-match
    paste: |
      permitted to collect log types: [application infrastructure]
