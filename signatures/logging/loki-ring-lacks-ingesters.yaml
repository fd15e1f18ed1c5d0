format: 1
id: loki-ring-lacks-ingesters
title: Loki has too few healthy ingesters in its ring
severity: error
explanation: >-
  Writes and queries need a quorum of the ingesters. They are down, cannot reach each other, or left entries in the ring
  when they were stopped without warning.
remedy: |
  See whether they run and are ready: `oc get pods -A -l app.kubernetes.io/component=ingester -o wide`
  Read the log of any that is not: a full volume and unreachable object storage are common reasons.
match:
  error:
    any:
      - contains: too many unhealthy instances in the ring
      - contains: [' live replicas required', could only find]
    where: error.minutes >= 5 || error.pasted
source: [grafana/dskit ring/ring.go, grafana/dskit ring/replication_strategy.go]
keywords: [LokiStack]
examples:
  - name: the quorum is missing
    expect: match
    paste: |
      level=warn msg="POST /loki/api/v1/push (500) Response: at least 2 live replicas required, could only find 1"
  - name: an ingester joins
    expect: no-match
    paste: |
      level=info msg="auto-joining cluster after timeout" ring=ingester
