format: 1
id: kubelet-object-access-not-yet-granted
title: A kubelet asks for a Secret or ConfigMap just before or after its pod is on the node
severity: info
role: noise
explanation: A node may read only what its own pods use, and the API server learns of a new or deleted pod a moment apart from the kubelet. The kubelet retries.
match:
  line:
    contains: [no relationship found between node, failed to list]
    log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/plugin/pkg/auth/authorizer/node/node_authorizer.go
examples:
  - name: the watch starts a moment early
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: W0105 10:00:00.000000       1 reflector.go:561] object-"shop"/"web": failed to list *v1.Secret: secrets "web" is forbidden: User "system:node:worker-0" cannot list resource "secrets": no relationship found between node 'worker-0' and this object
  - name: the kubelet has no identity
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: W0105 10:00:00.000000       1 reflector.go:561] failed to list *v1.Node: nodes "worker-0" is forbidden: User "system:anonymous" cannot list resource "nodes"
