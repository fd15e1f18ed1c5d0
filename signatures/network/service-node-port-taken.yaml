format: 1
id: service-node-port-taken
title: The node port {{ error.port }} already belongs to another Service
severity: error
explanation: A node port is open on every node, so only one Service in the whole cluster can have it.
remedy: |
  Find the holder: `oc get services -A | grep ':{{ error.port }}/'`
  Choose another port, or leave `nodePort` out to be given a free one.
match:
  error:
    contains: provided port is already allocated
    regex: 'Invalid value: (?<port>\d+): provided port'
source: kubernetes/kubernetes pkg/registry/core/service/portallocator/allocator.go
examples:
  - name: two Services ask for one port
    expect: match
    paste: 'The Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated'
    binds: { error.port: '30080' }
  - name: the port is outside the range
    expect: no-match
    paste: 'The Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 8080: provided port is not in the valid range'
