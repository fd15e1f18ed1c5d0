format: 1
id: image-wrong-architecture
title: An image was not built for the node's CPU architecture
severity: error
explanation: >-
  The image has no variant for this node, or its binary is for another architecture, as when it is built on an arm64
  laptop for amd64 nodes. `exec format error` also comes from a script without a `#!` line or from a truncated layer.
remedy: |
  Compare `skopeo inspect --raw docker://IMAGE` with `oc get nodes -L kubernetes.io/arch`.
  Build or mirror the image for every architecture in use, or pin the pod with a `kubernetes.io/arch` node selector.
match:
  error:
    oneOf:
      - no image found in manifest list for architecture
      - no image found in image index for architecture
      - no match for platform in manifest
      - 'no matching manifest for '
      - exec format error
      - Exec format error
    excludes:
      - modprobe
      - insmod
source:
  - containers/image internal/manifest/docker_schema2_list.go
  - containers/image internal/manifest/oci_index.go
  - containerd/containerd core/images/handlers.go
  - containers/crun src/libcrun/container.c
keywords: [arm64, amd64, multi-arch]
examples:
  - name: no arm64 variant
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Failed to pull image "registry.example.com/shop/web:1.4": choosing image instance: no image found in manifest list for architecture "arm64", variant "v8", OS "linux"'
  - name: the binary is foreign
    expect: match
    logs:
      shop/web-0/web: |
        exec /usr/bin/web: exec format error
  - name: a kernel module is for another kernel
    expect: no-match
    paste: "modprobe: ERROR: could not insert 'acme': Exec format error"
