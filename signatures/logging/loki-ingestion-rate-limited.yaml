format: 1
id: loki-ingestion-rate-limited
title: Loki refuses logs, because they arrive faster than its limit allows
severity: warning
mode: recurring
explanation: >-
  The limit applies to a tenant or to a single stream. Collectors retry, so a short burst, as after their first start, loses
  nothing. When it lasts, logs fall behind and are lost.
remedy: |
  See from the message which tenant or stream it is, and whether one application logs far too much.
  Filter that source, or raise the limit under spec.limits of the LokiStack if its size can take the load.
match:
  error:
    oneOf: [ngestion rate limit exceeded for user, Per stream rate limit exceeded]
source: grafana/loki pkg/validation/validate.go
keywords: [LokiStack, '429 Too Many Requests', ingestionRate, perStreamRateLimit]
examples:
  - name: a tenant's limit
    expect: match
    paste: |
      Ingestion rate limit exceeded for user infrastructure (limit: 4194304 bytes/sec) while attempting to ingest '1200' lines totaling '2400000' bytes
  - name: a line is too long
    expect: no-match
    paste: |
      Max entry size '256000' bytes exceeded for stream '{app="web"}' while adding an entry with length '300000' bytes
