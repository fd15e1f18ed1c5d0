format: 1
id: etcd-object-too-large
title: An object is too large for etcd to store
severity: error
explanation: >-
  etcd accepts about 1.5 MiB in one request by default. An object with embedded data, or a status that grows without
  bound, can then no longer be saved.
remedy: |
  Find the object in the client's error, and see which part is large: `oc get KIND NAME -o json --show-managed-fields | wc -c`
  Split it, trim its history, or move the data to a volume.
match:
  error:
    any:
      - oneOf:
          - 'etcdserver: request is too large'
          - 'Request entity too large: limit is'
      - contains:
          - message larger than max
          - ' vs. 2097152)'
source:
  - etcd-io/etcd server/etcdserver/errors/errors.go
  - kubernetes/kubernetes staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go
examples:
  - name: an update is refused
    expect: match
    paste: |
      failed to update workflow status: etcdserver: request is too large
  - name: an update times out
    expect: no-match
    paste: |
      failed to update workflow status: etcdserver: request timed out
  - name: the etcd client's own limit
    expect: match
    paste: 'Error from server: rpc error: code = ResourceExhausted desc = trying to send message larger than max (2411733 vs. 2097152)'
