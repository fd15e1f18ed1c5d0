format: 1
id: operator-limits-cluster-version
title: An installed operator blocks the next minor update of the cluster
severity: warning
role: note
mode: configuration
explanation: >-
  The operator declares a highest OpenShift version, and the cluster has reached it. Patch updates are not affected.
remedy: |
  Update the operator named in the message to a version that supports the next minor: `oc get clusteroperator operator-lifecycle-manager -o yaml`
match:
  error:
    oneOf:
      - ClusterServiceVersions blocking
      - is incompatible with OpenShift minor versions greater than
    condition: { kind: ClusterOperator, type: Upgradeable }
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/operators/openshift/helpers.go
keywords: [maxOpenShiftVersion, IncompatibleOperatorsInstalled]
examples:
  - name: an operator has reached its limit
    expect: match
    objects:
      - kind: ClusterOperator
        metadata: { name: operator-lifecycle-manager }
        status:
          conditions:
            - {
                type: Upgradeable,
                status: 'False',
                message: 'ClusterServiceVersions blocking cluster upgrade: widgets/widgets.v1.2.0 is incompatible with OpenShift minor versions greater than 4.14',
              }
  - name: nothing blocks
    expect: no-match
    objects:
      - kind: ClusterOperator
        metadata: { name: operator-lifecycle-manager }
        status:
          conditions:
            - { type: Upgradeable, status: 'True' }
