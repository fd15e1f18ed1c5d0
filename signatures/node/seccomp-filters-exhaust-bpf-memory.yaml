format: 1
id: seccomp-filters-exhaust-bpf-memory
title: Containers do not start on a node, because the kernel has no room for another seccomp filter
severity: error
confidence: possible
explanation: >-
  Filters are compiled into memory that bpf_jit_limit bounds. The kernel of early 4.13 releases leaks it, so the limit is
  reached after many container starts. A very full node can reach it without the leak.
remedy: |
  Compare the use with the limit on the node: `grep bpf_jit /proc/vmallocinfo | awk '{s+=$2} END {print s}'` and `sysctl net.core.bpf_jit_limit`
  Raise the limit, or drain and reboot the node. If the use keeps growing, update to a release that has the fix.
match:
  error:
    contains: [error loading seccomp filter, errno 524]
defects: [{ id: COS-2437, component: kernel, fixes: [{ branch: '4.13', release: '4.13.10' }] }]
source: opencontainers/runc libcontainer/seccomp/seccomp_linux.go
examples:
  - name: the limit is reached
    expect: match
    paste: |
      runc create failed: unable to start container process: unable to init seccomp: error loading seccomp filter into kernel: error loading seccomp filter: errno 524
  - name: the filter is invalid
    expect: no-match
    paste: |
      error loading seccomp filter into kernel: error loading seccomp filter: invalid argument
