format: 1
id: metallb-pool-exhausted
title: MetalLB has no address to give to a Service
severity: error
explanation: 'No IPAddressPool has a free address that this Service may use. The pools are full, none exists, or they have `autoAssign: false` or are kept for other namespaces or another IP family.'
remedy: |
  Compare the pools with what is in use: `oc get ipaddresspools -A` and `oc get services -A | grep LoadBalancer`
  Add addresses to a pool, or name a pool in the Service.
match:
  error:
    contains: no available IPs
    oneOf: [Failed to allocate IP for, IP allocation failed]
recovered:
  oneOf: ['Assigned IP ["', IP address assigned by controller]
source:
  - metallb/metallb controller/service.go
  - metallb/metallb internal/allocator/allocator.go
examples:
  - name: the pools are full
    expect: match
    events:
      - kind: Service
        namespace: shop
        name: web
        reason: AllocationFailed
        message: 'Failed to allocate IP for "shop/web": no available IPs'
  - name: the pool is unknown
    expect: no-match
    events:
      - kind: Service
        namespace: shop
        name: web
        reason: AllocationFailed
        message: 'Failed to allocate IP for "shop/web": unknown pool "edge"'
