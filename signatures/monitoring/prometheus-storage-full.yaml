format: 1
id: prometheus-storage-full
title: Prometheus's volume is full, so it stores no new metrics
severity: error
mode: recurring
explanation: >-
  The retained data has outgrown the volume, often after a rise in the number of series. Alerts and dashboards go
  blind while the pods may still look ready.
remedy: |
  Check it: `oc exec {{ error.pod }} -n {{ error.namespace }} -c prometheus -- df -h /prometheus`
  Expand the claim, then set `retentionSize` below its capacity in the monitoring configuration.
match:
  error:
    contains: no space left on device
    regex: 'write to WAL|/prometheus/(?:wal|chunks_head|queries\.active|[0-9A-Z]{26})'
explains:
  - { kind: ClusterOperator, name: monitoring }
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubePersistentVolumeFillingUp.md
source: prometheus/prometheus tsdb/head_append.go
examples:
  - name: the log cannot be written
    expect: match
    paste: |
      ts=2025-03-04T10:00:00.120Z caller=scrape.go:1300 level=error component="scrape manager" msg="Scrape commit failed" err="write to WAL: log samples: write /prometheus/wal/00000412: no space left on device"
  - name: another program's disk is full
    expect: no-match
    paste: |
      write /var/lib/app/cache.db: no space left on device
