format: 1
id: monitoring-config-invalid
title: The monitoring configuration cannot be parsed
severity: error
explanation: >-
  The `config.yaml` key of the cluster or user workload monitoring ConfigMap has bad YAML or an unknown field. Newer
  releases refuse misspelt fields that older ones ignored, so this can appear during an update.
remedy: |
  Correct the line or field that the message names: `oc edit configmap cluster-monitoring-config -n openshift-monitoring`
  For user workloads it is `user-workload-monitoring-config` in `openshift-user-workload-monitoring`.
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
