format: 1
id: kubelet-heartbeat-failing
title: A kubelet cannot report to the API server
severity: warning
role: symptom
explanation: The API server or the load balancer before it is down, slow or cut off from this node. If all nodes say so, look at the control plane; if one does, at that node's network.
match:
  line:
    any:
      - oneOf:
          - 'Error updating node status, will retry'
          - 'ailed to ensure lease exists, will retry'
          - Failed to update lease
          - Unable to register node with API server
          - failed to update lease
        regex: 'connection refused|i/o timeout|context deadline exceeded|Client\.Timeout exceeded|no route to host|TLS handshake timeout|connection reset by peer|client connection lost'
        log: {}
      - contains: update node status exceeds retry count
        log: {}
source:
  - openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet_node_status.go
  - openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/component-helpers/apimachinery/lease/controller.go
examples:
  - name: the API server is down
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 controller.go:145] "Failed to ensure lease exists, will retry" err="dial tcp 192.0.2.5:6443: connect: connection refused"
  - name: the name of the API server does not resolve
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 controller.go:145] "Failed to ensure lease exists, will retry" err="dial tcp: lookup api-int.example.com: no such host"
