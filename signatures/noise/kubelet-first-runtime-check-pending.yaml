format: 1
id: kubelet-first-runtime-check-pending
title: The kubelet has not finished its first look at the container runtime
severity: info
role: noise
explanation: 'Every kubelet prints this in its first seconds. A runtime that really hangs gives "pleg was last seen active" or "container runtime is down".'
match:
  line:
    oneOf: [pleg has yet to be successful, container runtime status check may not have completed yet]
    excludes: [pleg was last seen active, container runtime is down]
    log: {}
    # A journal with several starts has a few for each; a runtime that never answers has hundreds.
    where: line.count < 100
source:
  - openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/pleg/generic.go
  - openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/runtime.go
examples:
  - name: the kubelet has just started
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 kubelet.go:2359] "Skipping pod synchronization" err="PLEG is not healthy: pleg has yet to be successful"
  - name: the runtime has stopped answering
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 kubelet.go:2359] "Skipping pod synchronization" err="PLEG is not healthy: pleg was last seen active 3m12s ago; threshold is 3m0s"
