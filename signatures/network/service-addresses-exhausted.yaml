format: 1
id: service-addresses-exhausted
title: The Service network has no free cluster IP addresses
severity: error
explanation: Every address of the Service range is taken, so no Service with a cluster IP can be created. A job or operator that leaves Services behind is the usual reason.
remedy: |
  See which namespaces hold them: `oc get services -A --no-headers | awk '{print $1}' | sort | uniq -c | sort -n`
  Have the owners remove those that are unused. Kubernetes 1.33 and later can also add a range with a ServiceCIDR object.
match:
  error:
    contains: [failed to allocate a serviceIP, range is full]
source: kubernetes/kubernetes pkg/registry/core/service/storage/alloc.go
examples:
  - name: a Service is refused
    expect: match
    paste: 'Error from server (InternalError): Internal error occurred: failed to allocate a serviceIP for Service "web": range is full'
  - name: the allocator is starting
    expect: no-match
    paste: 'Internal error occurred: failed to allocate a serviceIP for Service "web": allocator not ready'
