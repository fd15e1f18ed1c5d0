format: 1
id: aws-cloud-config-absent-on-old-cluster
title: The cloud controller has no configuration, because this AWS cluster was installed without one
severity: error
explanation: >-
  Clusters installed before 4.14 have no cloud provider ConfigMap. From 4.19 the operator needs one and fails on the empty
  text, which stops the update.
remedy: |
  Check that none is named: `oc get infrastructure.config.openshift.io cluster -o jsonpath='{.spec.cloudConfig}'`
  Update to a release that has the fix, which supplies a default.
match:
  error:
    contains: 'failed to read the cloud.conf: empty INI file'
explains:
  - { kind: ClusterOperator, name: cloud-controller-manager }
defects: [{ id: OCPBUGS-59251 }]
source: openshift/cluster-cloud-controller-manager-operator pkg/cloud/aws/aws_config_transformer.go
examples:
  - name: there is no configuration
    expect: match
    paste: |
      "Reconciler error" err="failed to read the cloud.conf: empty INI file" controller="configmap"
  - name: the configuration is malformed
    expect: no-match
    paste: |
      failed to read the cloud.conf: failed to parse INI file: expected section header
