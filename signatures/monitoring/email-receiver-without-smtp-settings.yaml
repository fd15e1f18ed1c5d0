format: 1
id: email-receiver-without-smtp-settings
title: The user workload Alertmanager cannot load an e-mail receiver that has no SMTP server or sender
severity: error
confidence: possible
explanation: >-
  Affected releases accept an AlertmanagerConfig whose emailConfigs lack smarthost or from, with no global default either.
  Alertmanager then refuses the whole configuration. The same omission in its own secret gives this error too.
remedy: |
  Look for e-mail receivers without them: `oc get alertmanagerconfigs.monitoring.coreos.com -A -o yaml`
  Set both fields on the receiver or globally. Releases with the fix check them first.
match:
  error:
    log: { namespace: openshift-user-workload-monitoring }
    oneOf: [no global SMTP smarthost set, no global SMTP from set]
    where: error.namespace == 'openshift-user-workload-monitoring'
explains:
  - { kind: ClusterOperator, name: monitoring }
defects: [{ id: OCPBUGS-48050 }]
source: [prometheus/alertmanager config/config.go, openshift/prometheus-operator pkg/alertmanager/amcfg.go]
examples:
  - name: the user workload Alertmanager
    expect: match
    logs:
      openshift-user-workload-monitoring/alertmanager-user-workload-0/alertmanager: |
        level=error component=configuration msg="Loading configuration file failed" err="no global SMTP smarthost set"
  - name: the platform's Alertmanager
    expect: no-match
    logs:
      openshift-monitoring/alertmanager-main-0/alertmanager: |
        level=error component=configuration msg="Loading configuration file failed" err="no global SMTP smarthost set"
