format: 1
id: alertmanager-config-invalid
title: Alertmanager cannot load its configuration
severity: error
explanation: >-
  The configuration has bad YAML, an unknown or missing field, or a route to a receiver that is not defined. It is put
  together from a Secret and any AlertmanagerConfig objects. A running Alertmanager keeps its old configuration, and a
  restarted one does not come up.
remedy: |
  See which AlertmanagerConfig objects feed it, the newest last: `oc get alertmanagerconfigs.monitoring.coreos.com -A --sort-by=.metadata.creationTimestamp`
  Find this Alertmanager's own Secret, the one named after its StatefulSet: `oc get secrets -n {{ error.namespace }} | grep alertmanager`
  Correct the one that has the receiver or field in the message. `amtool check-config alertmanager.yaml` checks the Secret's content.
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
