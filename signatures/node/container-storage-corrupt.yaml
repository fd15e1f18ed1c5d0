format: 1
id: container-storage-corrupt
title: A node's container image storage is damaged
severity: error
explanation: >-
  Layers that the store lists are missing or half written, typically after a power loss or a full disk. Only pods on
  that node fail.
remedy: |
  Confirm it on the node with `podman images` or `crio check`.
  Remove the affected image with `crictl rmi IMAGE`, so that it is pulled again.
  If many are damaged, drain the node, stop kubelet and crio, and run `crio wipe -f`. That deletes all its containers and images, so be sure that they can be pulled again.
match:
  error:
    any:
      - contains: layer not known
        excludes:
          - Failed to remove
          - failed to delete
          - Failed to delete
        regex: '[Cc]reat|[Mm]ount|[Ii]nspect|[Pp]ull'
      - contains: stat lower layer
      - contains: readlink /var/lib/containers/storage/overlay
        regex: invalid argument|no such file
recovered:
  oneOf:
    - Started container
    - Container started
  excludes:
    - containerID=
explainedBy:
  - node-disk-full
links:
  - https://github.com/cri-o/cri-o/issues/4285
  - https://github.com/containers/storage/issues/1064
source:
  - containers/storage types/errors.go
  - containers/storage drivers/overlay/overlay.go
examples:
  - name: after a power loss
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = error creating pod sandbox with name "k8s_web-0_shop_1_0": layer not known'
  - name: a race during clean-up
    expect: no-match
    paste: 'Failed to remove container 0a1b: layer not known'
