format: 1
id: metallb-requested-address-refused
title: MetalLB cannot give a Service the address or pool that it asks for
severity: error
explanation: The Service asks for an address that is in no pool or that another Service holds, or for a pool that does not exist.
remedy: |
  Compare the Service's `loadBalancerIP` and MetalLB annotations with `oc get ipaddresspools -A -o yaml`.
  Ask for a free address in a pool. Services that share one need the same `allow-shared-ip` key and different ports.
match:
  error:
    contains: Failed to allocate IP for
    regex: is not allowed in config|unknown pool|change sharing key|does not match existing sharing key|is already in use on
source:
  - metallb/metallb controller/service.go
  - metallb/metallb internal/allocator/allocator.go
examples:
  - name: the address is in no pool
    expect: match
    events:
      - kind: Service
        namespace: shop
        name: web
        reason: AllocationFailed
        message: 'Failed to allocate IP for "shop/web": ["192.0.2.99"] is not allowed in config'
  - name: the pools are full
    expect: no-match
    events:
      - kind: Service
        namespace: shop
        name: web
        reason: AllocationFailed
        message: 'Failed to allocate IP for "shop/web": no available IPs'
