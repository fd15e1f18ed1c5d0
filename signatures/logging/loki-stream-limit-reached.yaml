format: 1
id: loki-stream-limit-reached
title: Loki refuses new log streams, because the tenant has too many
severity: warning
mode: recurring
explanation: >-
  Each combination of labels is a stream. Many short-lived pods, or a label with many values, use up the limit, and logs of
  new pods are refused.
remedy: |
  Look at the labels in the message, and at labelKeys in the ClusterLogForwarder.
  Drop labels with many values, or raise maxGlobalStreamsPerTenant in the LokiStack if the ingesters have the memory.
match:
  error:
    contains: aximum active stream limit exceeded
source: grafana/loki pkg/validation/validate.go
keywords: [LokiStack, '429 Too Many Requests']
examples:
  - name: the limit is reached
    expect: match
    paste: |
      Maximum active stream limit exceeded when trying to create stream {app="web"}, reduce the number of active streams
  - name: a stream is too fast
    expect: no-match
    paste: |
      Per stream rate limit exceeded (limit: 3MB/sec) while attempting to ingest for stream '{app="web"}'
