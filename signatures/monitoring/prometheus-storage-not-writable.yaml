format: 1
id: prometheus-storage-not-writable
title: Prometheus may not write to its volume
severity: error
explanation: >-
  The volume's owner or mode keeps Prometheus's user out, so it exits at start. NFS and host path volumes ignore the
  pod's `fsGroup`.
remedy: |
  Compare the pod's `securityContext` with `ls -ldnZ` of the volume's directory.
  Make the directory writable by that user or group, or use block storage that honours `fsGroup`.
match:
  error:
    oneOf:
      - Error opening query log file
      - opening storage failed
    regex: 'permission denied|read-only file system'
source:
  - prometheus/prometheus promql/query_logger.go
  - prometheus/prometheus cmd/prometheus/main.go
keywords: [Unable to create mmap-ed active query log]
examples:
  - name: the volume belongs to root
    expect: match
    paste: |
      ts=2025-03-04T10:00:00.120Z caller=query_logger.go:93 level=error component=activeQueryTracker msg="Error opening query log file" file=/prometheus/queries.active err="open /prometheus/queries.active: permission denied"
  - name: the storage is damaged
    expect: no-match
    paste: |
      ts=2025-03-04T10:00:00.120Z caller=main.go:1159 level=error err="opening storage failed: /prometheus/chunks_head/000041: invalid magic number 0"
