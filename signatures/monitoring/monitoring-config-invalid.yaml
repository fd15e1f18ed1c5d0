format: 1
id: monitoring-config-invalid
title: The monitoring configuration cannot be parsed
severity: error
explanation: >-
  The `config.yaml` key of the cluster or user workload monitoring ConfigMap is missing, or has bad YAML or an unknown
  field. Newer releases refuse misspelt fields that older ones ignored, so this can appear during an update.
remedy: |
  Read it: `oc get configmap cluster-monitoring-config -n openshift-monitoring -o yaml`, or for user workloads `user-workload-monitoring-config` in `openshift-user-workload-monitoring`.
  Correct the line or field that the message names. The settings belong under the key `config.yaml`.
match:
  error:
    any:
      - oneOf:
          - the Cluster Monitoring ConfigMap could not be parsed
          - the Cluster Monitoring ConfigMap doesn't contain
          - invalid UWM configuration
          - the User Workload Configuration from
          - the user workload monitoring configuration in
      - contains: failed to parse data at key "config.yaml"
      - contains:
          - key not found in the configmap
          - config.yaml
explains:
  - { kind: ClusterOperator, name: monitoring }
source:
  - openshift/cluster-monitoring-operator pkg/operator/operator.go
  - openshift/cluster-monitoring-operator pkg/manifests/config.go
keywords: [InvalidConfiguration]
examples:
  - name: bad indentation
    expect: match
    paste: |
      the Cluster Monitoring ConfigMap could not be parsed: error converting YAML to JSON: yaml: line 4: did not find expected key
  - name: there is no ConfigMap
    expect: no-match
    paste: |
      W0304 10:00:00.120000 1 operator.go:910] No Cluster Monitoring ConfigMap was found. Using defaults.
  - name: the key has another name, since 4.18
    expect: match
    paste: 'Failed to rollout the stack. Error: "config.yaml" key not found in the configmap'
