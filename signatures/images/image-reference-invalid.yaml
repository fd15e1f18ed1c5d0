format: 1
id: image-reference-invalid
title: The image reference "{{ error.image }}" is malformed
severity: error
explanation: >-
  The kubelet cannot parse the name, so it never tries to pull. Look for an unexpanded template variable, an empty
  tag, capitals or a URL scheme.
remedy: |
  See where it is set: `oc get pod {{ error.about.pod }} -n {{ error.about.namespace }} -o jsonpath='{..image}'`
  Correct the `image` field: `oc set image WORKLOAD CONTAINER=REGISTRY/REPOSITORY:TAG`
match:
  error:
    contains: Failed to apply default image tag
    regex: default image tag "(?<image>[^"]*)"
source: kubernetes/kubernetes pkg/kubelet/images/image_manager.go
keywords: [InvalidImageName, invalid reference format]
examples:
  - name: an empty tag
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: InspectFailed
        message: 'Failed to apply default image tag "registry.example.com/shop/web:": couldn''t parse image name "registry.example.com/shop/web:": invalid reference format'
    binds: { error.image: 'registry.example.com/shop/web:' }
  - name: a well-formed name that is not there
    expect: no-match
    paste: 'Failed to pull image "registry.example.com/shop/web:1.4": failed to pull and unpack image "registry.example.com/shop/web:1.4": failed to resolve reference "registry.example.com/shop/web:1.4": registry.example.com/shop/web:1.4: not found'
