format: 1
id: alertmanager-config-invalid
title: Alertmanager cannot load its configuration
severity: error
explanation: >-
  The configuration has bad YAML, an unknown field, or a route to a receiver that is not defined. A running
  Alertmanager keeps its old configuration, and a restarted one does not come up.
remedy: |
  Extract it: `oc extract secret/alertmanager-main -n openshift-monitoring --keys=alertmanager.yaml`
  Correct it until `amtool check-config alertmanager.yaml` passes, and put it back in the Secret.
match:
  error:
    any:
      - contains:
          - Loading configuration file failed
          - alertmanager
      - contains:
          - undefined receiver
          - used in route
recovered:
  contains: Completed loading of configuration file
explains:
  - { kind: ClusterOperator, name: monitoring }
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/AlertmanagerFailedReload.md
source:
  - prometheus/alertmanager config/coordinator.go
  - prometheus/alertmanager config/config.go
examples:
  - name: a route names no receiver
    expect: match
    paste: |
      ts=2025-03-04T10:00:00.120Z caller=coordinator.go:118 level=error component=configuration msg="Loading configuration file failed" file=/etc/alertmanager/config_out/alertmanager.env.yaml err="undefined receiver \"pager\" used in route"
  - name: the file loads
    expect: no-match
    paste: |
      ts=2025-03-04T10:00:00.120Z caller=coordinator.go:126 level=info component=configuration msg="Completed loading of configuration file" file=/etc/alertmanager/config_out/alertmanager.env.yaml
