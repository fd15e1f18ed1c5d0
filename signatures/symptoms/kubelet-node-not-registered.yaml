format: 1
id: kubelet-node-not-registered
title: A kubelet cannot find its own Node
severity: warning
role: symptom
explanation: 'It has not registered yet, which is normal for the first minute. If it lasts, look for the reason after "Unable to register node" in its journal, and for pending requests: `oc get csr`.'
match:
  line:
    oneOf:
      [
        Error getting node,
        Error getting the current node from lister,
        failed to get node info,
        Failed to get node when trying to set owner ref,
      ]
    regex: 'nodes? "[^"]+" not found'
    log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet_node_status.go
examples:
  - name: the Node does not exist yet
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 kubelet.go:2303] "Error getting node" err="node \"worker-0\" not found"
  - name: the registration is refused
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 kubelet_node_status.go:99] "Unable to register node with API server" err="Unauthorized"
