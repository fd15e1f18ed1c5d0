format: 1
id: autoscaler-needs-requests
title: A pod autoscaler cannot work, because a container has no {{ error.resource }} request
severity: warning
explanation: >-
  A utilization target is a share of the request, so every container of the pod must have one, injected sidecars included.
  Until then the workload is not scaled.
remedy: |
  See which containers lack it: `oc get WORKLOAD -n {{ error.about.namespace }} -o jsonpath='{..containers[*].resources}'`
  Set it: `oc set resources WORKLOAD --requests={{ error.resource }}=AMOUNT`, which restarts the pods.
  Or give the autoscaler a target of type `AverageValue`, which needs no request.
match:
  error:
    contains: missing request for
    regex: 'missing request for (?<resource>cpu|memory)\b'
source: kubernetes/kubernetes pkg/controller/podautoscaler/replica_calculator.go
keywords: [HorizontalPodAutoscaler, HPA, FailedGetResourceMetric]
examples:
  - name: a sidecar has no request
    expect: match
    events:
      - { kind: HorizontalPodAutoscaler, namespace: shop, name: web, reason: FailedGetResourceMetric, message: 'failed to get cpu utilization: missing request for cpu in container proxy of Pod web-0' }
    binds: { error.resource: cpu }
  - name: the pods are too new to have metrics
    expect: no-match
    paste: 'failed to get cpu utilization: did not receive metrics for targeted pods (pods might be unready)'
