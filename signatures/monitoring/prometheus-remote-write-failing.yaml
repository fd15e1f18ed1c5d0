format: 1
id: prometheus-remote-write-failing
title: Prometheus cannot deliver samples to a remote write endpoint
severity: warning
explanation: >-
  The endpoint is unreachable or rejects the samples; the status in the message says which. Local metrics and alerts
  still work, but the remote copy has gaps.
remedy: |
  Check the URL, credentials and proxy under `remoteWrite`: `oc get configmap cluster-monitoring-config -n openshift-monitoring -o yaml`, or `user-workload-monitoring-config` if the user workload Prometheus reports it.
  For status 400 or 429, check the receiver's limits.
match:
  error:
    oneOf:
      - Failed to send batch, retrying
      - non-recoverable error
    regex: 'remote_name|component=remote'
    # Brief bursts are normal, so in a full dump a log line must persist.
    where: error.minutes >= 15 || error.type != '' || error.pasted
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusRemoteStorageFailures.md
source: prometheus/prometheus storage/remote/queue_manager.go
examples:
  - name: the credentials are refused
    expect: match
    paste: |
      ts=2025-03-04T10:00:00.120Z caller=dedupe.go:112 component=remote level=error remote_name=1a2b3c url=https://metrics.example.com/push msg="non-recoverable error" count=500 err="server returned HTTP status 401 Unauthorized"
  - name: the queue is resized
    expect: no-match
    paste: |
      ts=2025-03-04T10:00:00.120Z caller=dedupe.go:112 component=remote level=info remote_name=1a2b3c msg="Remote storage resharding" from=1 to=2
