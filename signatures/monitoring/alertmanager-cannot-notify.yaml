format: 1
id: alertmanager-cannot-notify
title: Alertmanager cannot deliver notifications to a receiver
severity: warning
mode: recurring
explanation: >-
  Alerts fire but do not reach the mail server, chat or webhook in the message. Wrong credentials, a missing proxy
  setting and blocked egress are the usual causes.
remedy: |
  Read the receiver's error: `oc logs {{ error.pod }} -n {{ error.namespace }} -c alertmanager`
  Correct that receiver's address, credentials or `proxy_url` where it is defined: in this Alertmanager's Secret, or in an AlertmanagerConfig if its name has the form `NAMESPACE/CONFIG/RECEIVER`.
match:
  error:
    contains: Notify for alerts failed
    where: "(error.minutes >= 15 && error.count >= 5) || error.pasted"
recovered:
  contains: Notify success
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/AlertmanagerFailedToSendAlerts.md
source: prometheus/alertmanager dispatch/dispatch.go
examples:
  - name: the webhook is unreachable
    expect: match
    paste: |
      ts=2025-03-04T10:00:00.120Z caller=dispatch.go:353 level=error component=dispatcher msg="Notify for alerts failed" num_alerts=2 err="chat/webhook[0]: notify retry canceled after 7 attempts: dial tcp 192.0.2.80:443: i/o timeout"
  - name: one attempt fails
    expect: no-match
    paste: |
      ts=2025-03-04T10:00:00.120Z caller=notify.go:848 level=warn component=dispatcher msg="Notify attempt failed, will retry later" attempts=1 err="EOF"
