format: 1
id: vsphere-detector-condition-stale
title: The storage operator stays unavailable over a condition that nothing updates any more
severity: error
explanation: >-
  A controller was renamed, and the Available condition under its old name stays as it last was. If the problem detector was
  restarting just then, storage is unavailable for good.
remedy: |
  Check that the detector runs: `oc get deployment vsphere-problem-detector-operator -n openshift-cluster-storage-operator`
  If it does, remove that one condition from the status of storage.operator.openshift.io/cluster, or update to a release that has the fix, which does so.
match:
  error:
    any:
      - condition: { kind: Storage, type: VSphereProblemDetectorDeploymentControllerAvailable, status: 'False' }
      - condition: { kind: ClusterOperator, name: storage, type: Available }
        contains: 'VSphereProblemDetectorDeploymentControllerAvailable: '
confirm:
  - check: the detector is in fact available
    match:
      detector:
        object:
          kind: Deployment
          namespace: openshift-cluster-storage-operator
          name: vsphere-problem-detector-operator
        where: detector.status.availableReplicas >= 1.0
        quote: detector.status.availableReplicas
explains:
  - { kind: ClusterOperator, name: storage }
defects: [{ id: OCPBUGS-50668 }]
source: openshift/cluster-storage-operator pkg/operator/operator_starter.go
examples:
  - name: the detector runs
    expect: match
    objects:
      - kind: ClusterOperator
        metadata: { name: storage }
        status:
          conditions:
            - type: Available
              status: 'False'
              message: 'VSphereProblemDetectorDeploymentControllerAvailable: Waiting for Deployment'
      - kind: Deployment
        metadata: { namespace: openshift-cluster-storage-operator, name: vsphere-problem-detector-operator }
        status: { availableReplicas: 1 }
  - name: the detector is down
    expect: no-match
    objects:
      - kind: ClusterOperator
        metadata: { name: storage }
        status:
          conditions:
            - type: Available
              status: 'False'
              message: 'VSphereProblemDetectorDeploymentControllerAvailable: Waiting for Deployment'
      - kind: Deployment
        metadata: { namespace: openshift-cluster-storage-operator, name: vsphere-problem-detector-operator }
        status: { replicas: 1 }
