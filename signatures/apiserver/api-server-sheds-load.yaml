format: 1
id: api-server-sheds-load
title: The API server is overloaded and turns requests away
severity: warning
confidence: possible
explanation: >-
  API priority and fairness answers 429 when a priority level's queues are full. One client that floods the API, or a
  slow etcd, is usually behind it.
remedy: |
  See which level rejects: `oc get --raw /debug/api_priority_and_fairness/dump_priority_levels`
  Find the busiest clients with `oc get apirequestcounts -o yaml` or the audit log, and slow them down.
match:
  error:
    oneOf:
      - the server has received too many requests and has asked us to try again later
      - Too many requests, please try again later.
    excludes:
      - storage is (re)initializing
      - evict
    where: "(error.minutes >= 5 && error.count >= 50) || (error.pasted && error.count >= 2)"
explainedBy:
  - etcd-disk-slow
source:
  - kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/server/filters/priority-and-fairness.go
  - kubernetes/kubernetes staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go
keywords: ['429', APF, FlowSchema]
examples:
  - name: lists keep being rejected
    expect: match
    paste: |
      E0304 10:00:00.120000 1 sync.go:80] failed to list pods: the server has received too many requests and has asked us to try again later (get pods)
      E0304 10:06:00.120000 1 sync.go:80] failed to list pods: the server has received too many requests and has asked us to try again later (get pods)
  - name: a single rejection
    expect: no-match
    paste: |
      E0304 10:00:00.120000 1 sync.go:80] failed to list pods: the server has received too many requests and has asked us to try again later (get pods)
