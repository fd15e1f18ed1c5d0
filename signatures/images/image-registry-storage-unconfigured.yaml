format: 1
id: image-registry-storage-unconfigured
title: The internal image registry has no storage configured
severity: error
explanation: >-
  On platforms without object storage, such as bare metal and vSphere, the registry was set to `Managed` without being
  told where to keep images.
remedy: |
  The claim that the operator makes needs a default class with ReadWriteMany volumes: `oc get storageclass`
  Give it a claim: `oc patch configs.imageregistry.operator.openshift.io cluster --type merge -p '{"spec":{"storage":{"pvc":{"claim":""}}}}'`
  If the registry is not needed, set `spec.managementState: Removed` there.
match:
  error:
    contains: storage backend not configured
explains:
  - { kind: ClusterOperator, name: image-registry }
source: openshift/cluster-image-registry-operator pkg/storage/storage.go
keywords: [StorageNotConfigured]
examples:
  - name: managed without storage
    expect: match
    paste: 'Progressing: Unable to apply resources: storage backend not configured'
  - name: removed on purpose
    expect: no-match
    paste: 'Available: The registry is removed'
