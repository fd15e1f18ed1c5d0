format: 1
id: container-memory-limit-too-low-to-start
title: A container's memory limit is too low for it to be created
severity: error
explanation: >-
  The runtime itself needs a few megabytes inside the limit. Often the unit is wrong: `512m` is half a byte, and
  `512Mi` was meant.
remedy: |
  Read the limit and its unit: `oc get pod {{ error.about.pod }} -n {{ error.about.namespace }} -o jsonpath='{..resources.limits}'`
  Give the workload a limit in `Mi` or `Gi` that fits the program.
match:
  error:
    oneOf:
      - container init was OOM-killed
      - 'OOM: the memory limit could be too low'
      - ' too low; should be at least'
source:
  - opencontainers/runc libcontainer/process_linux.go
  - containers/crun src/libcrun/container.c
  - cri-o/cri-o internal/config/cgmgr/cgmgr_linux.go
examples:
  - name: a wrong unit
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Error: set memory limit 1 too low; should be at least 12582912 bytes'
  - name: killed while running
    expect: no-match
    paste: 'Memory cgroup out of memory: Killed process 4100 (java)'
