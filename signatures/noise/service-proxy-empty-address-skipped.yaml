format: 1
id: service-proxy-empty-address-skipped
title: The service proxy skips a load balancer entry that has no IP address
severity: info
role: noise
explanation: Load balancers that are known by host name, as on AWS, have an empty address. The Service works.
match:
  line:
    contains: Skipping invalid IP
    regex: 'Skipping invalid IP(:\s*$|" ip="")'
    log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/pkg/proxy/util/utils.go
examples:
  - name: the address is empty
    expect: match
    logs:
      openshift-sdn/sdn-b2x4z/sdn: |
        E0105 10:00:00.000000       1 utils.go:105] "Skipping invalid IP" ip=""
  - name: the address is mistyped
    expect: no-match
    logs:
      openshift-sdn/sdn-b2x4z/sdn: |
        E0105 10:00:00.000000       1 utils.go:105] "Skipping invalid IP" ip="192.0.2.300"
