format: 1
id: kubelet-container-already-gone
title: The kubelet asked about a container that had just stopped or been removed
severity: info
role: noise
explanation: Clean-up, status checks and probes run side by side, so one of them often finds the container gone.
match:
  line:
    any:
      - oneOf: [from runtime service failed, DeleteContainer returned error]
        regex: ContainerStatus.{0,400}(could not find container|No such container|code = NotFound)|DeleteContainer.{0,500}(could not find container|No such container|code = NotFound)
        log: {}
      - contains: 'cannot register an exec PID: container is stopping'
source: openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/pod_container_deletor.go
examples:
  - name: the container was removed
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 log.go:32] "ContainerStatus from runtime service failed" err="rpc error: code = NotFound desc = could not find container \"1a2b3c\""
  - name: the runtime does not answer
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 log.go:32] "ContainerStatus from runtime service failed" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded"
