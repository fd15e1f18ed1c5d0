format: 1
id: state-metrics-panics-on-time-zone
title: kube-state-metrics panics on a CronJob with the time zone {{ error.zone }}
severity: error
explanation: >-
  Its image has no time zone data, and it panics when it cannot work out a CronJob's next run. All object metrics are lost,
  and the monitoring operator can hold up an update.
remedy: |
  Find the CronJobs: `oc get cronjobs -A -o custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,ZONE:.spec.timeZone`
  Update to a release that has the fix. Until then, write their schedules in UTC and remove spec.timeZone.
match:
  error:
    contains: [failed to parse cron job schedule, unknown time zone]
    regex: unknown time zone (?<zone>[\w/+-]+)
explains:
  - { kind: ClusterOperator, name: monitoring }
defects:
  - id: MON-4619
    component: kube-state-metrics
    fixes:
      - { branch: '4.22', release: '4.22.8' }
      - { branch: '4.21', release: '4.21.27' }
      - { branch: '4.20', release: '4.20.32' }
source: openshift/kube-state-metrics internal/store/cronjob.go
examples:
  - name: the zone is not found
    expect: match
    paste: |
      panic: failed to parse cron job schedule 'CRON_TZ=Europe/Paris 0 3 * * *': provided bad location Europe/Paris: unknown time zone Europe/Paris [recovered]
  - name: the schedule is malformed
    expect: no-match
    paste: |
      panic: failed to parse cron job schedule '0 3 * *': expected exactly 5 fields, found 4
