format: 1
id: managed-cluster-lease-stopped
title: The hub no longer hears from a managed cluster
severity: error
explanation: >-
  The registration agent on that cluster has stopped renewing its lease. The cluster may be down, cut off from the hub's API
  server, or hold a certificate that is no longer accepted. The hub cannot tell which.
remedy: |
  On the managed cluster, read the agent's own view: `oc get klusterlets.operator.open-cluster-management.io klusterlet -o jsonpath='{.status.conditions}'`
  Then its pods and their logs: `oc get pods -n open-cluster-management-agent`
match:
  error:
    contains: Registration agent stopped updating its lease
explainedBy: [klusterlet-distrusts-hub, klusterlet-credentials-refused]
source: open-cluster-management-io/ocm pkg/registration/hub/lease/controller.go
keywords: [ACM, MCE, ManagedClusterLeaseUpdateStopped, Unknown]
examples:
  - name: the lease has lapsed
    expect: match
    objects:
      - kind: ManagedCluster
        metadata: { name: edge }
        status:
          conditions:
            - type: ManagedClusterConditionAvailable
              status: Unknown
              reason: ManagedClusterLeaseUpdateStopped
              message: Registration agent stopped updating its lease.
  - name: the cluster is available
    expect: no-match
    objects:
      - kind: ManagedCluster
        metadata: { name: edge }
        status:
          conditions: [{ type: ManagedClusterConditionAvailable, status: 'True', message: Managed cluster is available }]
