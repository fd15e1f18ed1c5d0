format: 1
id: image-registry-claim-not-shared
title: The internal image registry's ReadWriteOnce claim does not fit its rollout settings
severity: error
explanation: >-
  A ReadWriteOnce volume serves one pod at a time, so the operator refuses it together with several replicas or a
  rolling update.
remedy: |
  Read `replicas`, `rolloutStrategy` and `storage`: `oc get configs.imageregistry.operator.openshift.io cluster -o yaml`
  Use a ReadWriteMany claim or object storage, or run one replica, which interrupts the registry at each rollout: `oc patch configs.imageregistry.operator.openshift.io cluster --type merge -p '{"spec":{"replicas":1,"rolloutStrategy":"Recreate"}}'`
match:
  error:
    contains: cannot use ReadWriteOnce access mode with
explains:
  - { kind: ClusterOperator, name: image-registry }
source: openshift/cluster-image-registry-operator pkg/storage/pvc/pvc.go
examples:
  - name: rolling update
    expect: match
    paste: 'Unable to apply resources: unable to sync storage configuration: cannot use ReadWriteOnce access mode with RollingUpdate rollout strategy'
  - name: no storage at all
    expect: no-match
    paste: 'Unable to apply resources: storage backend not configured'
