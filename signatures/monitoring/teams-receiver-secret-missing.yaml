format: 1
id: teams-receiver-secret-missing
title: One AlertmanagerConfig with a missing Microsoft Teams secret stops all Alertmanager configuration
severity: error
explanation: >-
  The operator normally skips an AlertmanagerConfig that it cannot resolve. Affected releases do not check the Teams webhook
  secret first, so one user's mistake fails the whole configuration.
remedy: |
  Find the receiver that the message names: `oc get alertmanagerconfigs.monitoring.coreos.com -A`
  Have its owner create the secret in that namespace or remove the receiver, and update to a release that has the fix.
match:
  error:
    contains: MSTeamsConfig[
    oneOf: [unable to get secret, ' in secret "']
explains:
  - { kind: ClusterOperator, name: monitoring }
defects: [{ id: OCPBUGS-74477 }]
source: openshift/prometheus-operator pkg/alertmanager/amcfg.go
examples:
  - name: the secret is missing
    expect: match
    paste: |
      provision alertmanager configuration: failed to generate Alertmanager configuration: AlertmanagerConfig shop/teams: MSTeamsConfig[0]: unable to get secret "teams-hook": secrets "teams-hook" not found
  - name: the operator skips it
    expect: no-match
    paste: |
      msg="skipping alertmanagerconfig" error="unable to get secret \"slack-hook\": secrets \"slack-hook\" not found"
