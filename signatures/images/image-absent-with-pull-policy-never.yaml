format: 1
id: image-absent-with-pull-policy-never
title: The image {{ error.image }} is not on the node and may not be pulled
severity: error
explanation: >-
  The pod has `imagePullPolicy: Never`. The image was not loaded on this node, has another name there, or was
  garbage-collected.
remedy: |
  Push the image to a registry and use `imagePullPolicy: IfNotPresent`, or load it on every node and check with `crictl images`.
match:
  error:
    contains: is not present with pull policy of Never
    regex: image "(?<image>[^"]+)"
source: kubernetes/kubernetes pkg/kubelet/images/image_manager.go
keywords: [ErrImageNeverPull]
examples:
  - name: never loaded
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: ErrImageNeverPull
        message: Container image "web:dev" is not present with pull policy of Never
    binds: { error.image: 'web:dev' }
  - name: loaded
    expect: no-match
    paste: Container image "web:dev" already present on machine
