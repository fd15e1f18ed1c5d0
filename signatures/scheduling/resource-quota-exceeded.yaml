format: 1
id: resource-quota-exceeded
title: The resource quota {{ error.quota }} is used up
severity: error
explanation: >-
  The request would take the namespace past its quota, so the object is never created. A rolling update needs room for
  its extra pods too.
remedy: |
  See what is used: `oc describe resourcequota,appliedclusterresourcequota -n {{ error.home != '' ? error.home : error.about.namespace }}`
  Free some, lower the requests, or have the quota raised.
match:
  error:
    contains:
      - 'exceeded quota: '
      - ', limited: '
    regex: '(?:[Ss]ync(?:ing \w+)? \\?"?(?<home>[a-z0-9-]+)/.{0,600}?)?exceeded quota: (?<quota>[^,\s]+),'
recovered:
  contains: 'Created pod: '
source: kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go
examples:
  - name: CPU requests
    expect: match
    events:
      - kind: ReplicaSet
        namespace: shop
        name: web-0
        reason: FailedCreate
        message: 'Error creating: pods "web-6d5f-x" is forbidden: exceeded quota: compute, requested: requests.cpu=500m, used: requests.cpu=4, limited: requests.cpu=4'
    binds: { error.quota: compute }
  - name: requests are missing
    expect: no-match
    paste: 'Error creating: pods "web-6d5f-x" is forbidden: failed quota: compute: must specify requests.cpu for: web'
