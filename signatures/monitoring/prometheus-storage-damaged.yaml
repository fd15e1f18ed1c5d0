format: 1
id: prometheus-storage-damaged
title: Prometheus cannot open its storage, because files in it are damaged
severity: error
explanation: >-
  A block or write-ahead log segment is missing or unreadable. Unclean shutdowns and NFS volumes, which Prometheus
  does not support, are the usual causes.
remedy: |
  Read which file it names: `oc logs {{ error.pod }} -n {{ error.namespace }} -c prometheus --previous`
  Snapshot the volume, then move only that block, or the `wal` or `chunks_head` directory, out of it. The samples in it are lost.
match:
  error:
    contains: pening storage failed
    regex: 'corrupt|invalid magic number|not sequential|invalid checksum|invalid block sequence'
recovered:
  contains: Server is ready to receive web requests
links:
  - https://github.com/prometheus/prometheus/issues/7397
source:
  - prometheus/prometheus cmd/prometheus/main.go
  - prometheus/prometheus tsdb/db.go
  - prometheus/prometheus tsdb/chunks/head_chunks.go
examples:
  - name: a chunk file is empty
    expect: match
    paste: |
      ts=2025-03-04T10:00:00.120Z caller=main.go:1159 level=error err="opening storage failed: /prometheus/chunks_head/000041: invalid magic number 0"
  - name: the storage is locked
    expect: no-match
    paste: |
      ts=2025-03-04T10:00:00.120Z caller=main.go:1159 level=error err="opening storage failed: lock DB directory: resource temporarily unavailable"
  - name: the wording of Prometheus 2.0
    expect: match
    paste: |
      level=error ts=2018-03-04T10:00:00.000Z caller=main.go:323 msg="Opening storage failed" err="invalid block sequence: block time ranges overlap (1520100000000, 1520107200000)"
