format: 1
id: kubelet-stale-state-removed
title: The kubelet forgets the CPU and memory assignments of containers that have ended
severity: info
role: noise
explanation: This is routine housekeeping, which some versions log as an error.
match:
  line:
    contains: RemoveStaleState
    regex: RemoveStaleState:? removing (container|state)
    log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/cm/memorymanager/memory_manager.go
examples:
  - name: an ended container is forgotten
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 cpu_manager.go:396] "RemoveStaleState: removing container" podUID="1a2b" containerName="web"
  - name: the checkpoint does not fit the policy
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 cpu_manager.go:224] "Could not initialize checkpoint manager, please drain node and remove policy state file"
