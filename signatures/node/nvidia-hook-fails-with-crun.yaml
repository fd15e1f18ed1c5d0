format: 1
id: nvidia-hook-fails-with-crun
title: GPU containers do not start, because NVIDIA's runtime hook fails under crun
severity: error
confidence: possible
explanation: >-
  The crun of 4.18.22 and 4.18.23 writes a device filter that NVIDIA's hook cannot extend. The hook also fails like this
  when the driver is not loaded.
remedy: |
  Check that the driver pods are ready, and read the node's version: `crun --version`
  With crun 1.23, update to a release that has the fix, or run the GPU nodes with runc meanwhile.
match:
  error:
    contains: [error executing hook, nvidia-container-runtime-hook]
    where: cluster.version == '' || cluster.version.startsWith('4.18.')
defects: [{ id: RUN-3446, component: crun, fixes: [{ branch: '4.18', release: '4.18.24' }] }]
links: ['https://github.com/NVIDIA/gpu-operator/issues/1598']
source: containers/crun src/libcrun/container.c
examples:
  - name: NVIDIA's hook
    expect: match
    paste: |
      Error: container create failed: error executing hook `/usr/local/nvidia/toolkit/nvidia-container-runtime-hook` (exit code: 1)
  - name: another hook
    expect: no-match
    paste: |
      Error: container create failed: error executing hook `/usr/local/bin/audit-hook` (exit code: 1)
