format: 1
id: limit-range-violated
title: A pod's {{ error.resource }} is outside its namespace's LimitRange
severity: error
explanation: >-
  The requests or limits are above the maximum or below the minimum that the namespace sets, so the pod is never
  created.
remedy: |
  Read the bounds with `oc describe limitrange -n {{ error.home != '' ? error.home : error.about.namespace }}`, and bring the pod within them or have them changed.
match:
  error:
    oneOf:
      - usage per Container is
      - usage per Pod is
    regex: (?:[Ss]ync(?:ing \w+)? \\?"?(?<home>[a-z0-9-]+)/.{0,600}?)?m(?:ax|in)imum (?<resource>\S+) usage per
recovered:
  contains: 'Created pod: '
source: kubernetes/kubernetes plugin/pkg/admission/limitranger/admission.go
examples:
  - name: above the maximum
    expect: match
    events:
      - kind: ReplicaSet
        namespace: shop
        name: web-0
        reason: FailedCreate
        message: 'Error creating: pods "web-6d5f-x" is forbidden: maximum memory usage per Container is 1Gi, but limit is 4Gi'
    binds: { error.resource: memory }
  - name: a quota instead
    expect: no-match
    paste: 'Error creating: pods "web-6d5f-x" is forbidden: exceeded quota: compute, requested: limits.memory=4Gi, used: limits.memory=0, limited: limits.memory=1Gi'
