format: 1
id: dns-api-record-missing
title: The API name {{ error.host }} is not in DNS
severity: critical
explanation: >-
  Nodes reach the API server and fetch their configuration through the `api-int` name, and the installer uses `api`.
  The record is missing, or the node asks a name server that does not know the cluster's zone.
remedy: |
  Look the name up from the host that reports this: `dig {{ error.host }}`
  If the record is missing, create it so that it points at the API load balancer. If other hosts resolve it, correct the name servers that DHCP hands out. In a cloud, check that the private zone is linked to the cluster's network.
match:
  error:
    any:
      - contains: lookup api-int.
        excludes: GET error
        regex: 'lookup (?<host>api-int\.[^\s:]+)(?: on \S+)?: no such host'
      # The installer also meets this while a new record spreads, so only its final error counts.
      - contains: no such host
        oneOf:
          - ailed waiting for Kubernetes API
          - Bootstrap failed to complete
          - Attempted to gather ClusterOperator status after
        regex: 'lookup (?<host>api\.[^\s:]+)(?: on \S+)?: no such host'
recovered:
  contains: Successfully registered node
explains:
  - ignition-server-name-unresolved
  - kubelet-node-not-registered
  - kubelet-heartbeat-failing
  - install-bootstrap-timed-out
links:
  - https://github.com/okd-project/okd/issues/729
keywords: [NXDOMAIN, private zone]
examples:
  - name: the kubelet cannot resolve the name
    expect: match
    logs:
      journal/worker-0: |
        Mar 04 10:00:00 worker-0 kubenswrapper[2101]: E0304 10:00:00.000000    2101 kubelet_node_status.go:96] "Unable to register node with API server" err="Post \"https://api-int.demo.example.com:6443/api/v1/nodes\": dial tcp: lookup api-int.demo.example.com on 192.0.2.53:53: no such host"
    binds: { error.host: api-int.demo.example.com }
  - name: the resolver is not up yet
    expect: no-match
    paste: 'dial tcp: lookup api-int.demo.example.com on [::1]:53: read udp [::1]:40112->[::1]:53: read: connection refused'
  - name: the installer gives up
    expect: match
    paste: |
      level=fatal msg=Bootstrap failed to complete: failed waiting for Kubernetes API: Get "https://api.demo.example.com:6443/version": dial tcp: lookup api.demo.example.com on 192.0.2.53:53: no such host
  - name: the installer prints the error and its advice apart
    expect: match
    paste: |
      level=error msg=Bootstrap failed to complete: Get "https://api.lab.example.com:6443/version": dial tcp: lookup api.lab.example.com on 192.0.2.53:53: no such host
      level=error msg=Failed waiting for Kubernetes API.
    binds:
      error.host: api.lab.example.com
  - name: the last request after a timeout
    expect: match
    paste: 'level=error msg=Attempted to gather ClusterOperator status after wait failure: listing ClusterOperator objects: Get "https://api.lab.example.com:6443/apis/config.openshift.io/v1/clusteroperators": dial tcp: lookup api.lab.example.com: no such host'
