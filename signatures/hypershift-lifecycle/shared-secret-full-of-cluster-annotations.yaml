format: 1
id: shared-secret-full-of-cluster-annotations
title: Hosted clusters cannot use a shared secret or ConfigMap, because its annotations are full
severity: error
confidence: confirmed
explanation: >-
  The operator marks each object that a HostedCluster refers to with an annotation, and affected builds often leave it there
  when the cluster is deleted. At 256 KiB no further cluster can be added.
remedy: |
  List the annotations of the object that the message names. Those that start with referenced-resource.hypershift.openshift.io/ end in a cluster's name.
  Remove those whose HostedCluster no longer exists, and upgrade the HyperShift operator.
match:
  error:
    contains: [failed to set referenced resource annotation, 'metadata.annotations: Too long']
explains:
  - { kind: [HostedCluster, HostedControlPlane], in: control-plane }
defects: [{ id: OCPBUGS-78184 }]
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
examples:
  - name: the annotations are full
    expect: match
    paste: |
      failed to set referenced resource annotation: Secret "pull" is invalid: metadata.annotations: Too long: must have at most 262144 bytes
  - name: a write conflict
    expect: no-match
    paste: |
      failed to set referenced resource annotation: Operation cannot be fulfilled on secrets "pull": the object has been modified
