format: 1
id: alertmanager-api-v1-configured
title: The monitoring configuration sends alerts to an Alertmanager through API v1, which 4.19 drops
severity: error
explanation: >-
  Prometheus 3 speaks only v2. In 4.18 this setting blocks the update, and in 4.19 it makes the configuration invalid.
remedy: |
  Find additionalAlertmanagerConfigs: `oc get configmap cluster-monitoring-config -n openshift-monitoring -o yaml` and `oc get configmap user-workload-monitoring-config -n openshift-user-workload-monitoring -o yaml`
  Set apiVersion to v2 there. The receiving Alertmanager must be 0.16 or newer.
match:
  error:
    contains: alertmanager's apiVersion=v1 is no longer supported, v2 has been available since Alertmanager
explains:
  - { kind: ClusterOperator, name: monitoring }
source: openshift/cluster-monitoring-operator pkg/manifests/config.go
examples:
  - name: v1 is configured
    expect: match
    paste: |
      the Cluster Monitoring ConfigMap could not be parsed: alertmanager's apiVersion=v1 is no longer supported, v2 has been available since Alertmanager 0.16.0: found in prometheusK8s.additionalAlertmanagerConfigs
  - name: an unknown field
    expect: no-match
    paste: |
      the Cluster Monitoring ConfigMap could not be parsed: unknown field "prometheusk8s"
