format: 1
id: node-process-limit-reached
title: A pod or node cannot start more processes or threads
severity: error
explanation: >-
  The pod's PID limit or the node's is used up, most often by a thread leak or by zombies that nothing reaps.
remedy: |
  Find who holds them on the node: `ps -eo nlwp,pid,stat,cmd --sort=-nlwp | head`
  Fix the leak. If the need is real, raise `podPidsLimit` in the kubelet's configuration.
match:
  error:
    any:
      - oneOf:
          - 'pthread_create failed: Resource temporarily unavailable'
          - 'fork: retry: Resource temporarily unavailable'
          - fork rejected by pids controller
          - kubelet has insufficient PID available
          - 'The node was low on resource: pids'
      - contains: failed to create new OS thread
        regex: errno=11
      - contains: resource temporarily unavailable
        regex: fork/exec \S+ resource temporarily
links:
  - https://github.com/kubernetes/kubernetes/issues/79466
source: kubernetes/kubernetes pkg/kubelet/nodestatus/setters.go
keywords: [PIDPressure, pids.max]
examples:
  - name: a Go program
    expect: match
    paste: 'runtime: failed to create new OS thread (have 9 already; errno=11)'
  - name: a lock is held
    expect: no-match
    paste: 'flock /var/run/app.lock: resource temporarily unavailable'
