format: 1
id: image-registry-not-allowed
title: The cluster's image policy does not allow the registry {{ error.registry }}
severity: error
explanation: >-
  The registry is in `blockedRegistries`, or is absent from `allowedRegistries` or `allowedRegistriesForImport`. An
  allow list must also name the release registries and the internal one. A mirror rule with `NeverContactSource`
  blocks its source in the same way.
remedy: |
  Read the lists: `oc get image.config.openshift.io cluster -o yaml`
  Allow {{ error.registry }}, or take the image from a registry that is allowed. A change to the lists is rolled out to every node, and can drain them.
match:
  error:
    any:
      - contains: is rejected by policy
        regex: Running image (?:docker://)?(?:(?<registry>[\w-]+[.:][\w.:-]*\w)/|\S)
      - contains: ' is blocked in /'
        excludes:
          - Mirrors also failed
          - ']): '
        regex: registry (?<registry>[^\s/]+)\S* is blocked in
      - oneOf:
          - not allowed by whitelist
          - not allowed by empty whitelist
        regex: registry "(?<registry>[^"]+)" not allowed
recovered:
  contains: Successfully pulled image
source:
  - containers/image signature/policy_eval_simple.go
  - containers/image docker/docker_client.go
  - openshift/openshift-apiserver pkg/image/apis/image/validation/whitelist/whitelister.go
examples:
  - name: not on the allow list
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Failed to pull image "registry.example.com/shop/web:1.4": Source image rejected: Running image docker://registry.example.com/shop/web:1.4 is rejected by policy.'
    binds: { error.registry: registry.example.com }
  - name: blocked
    expect: match
    paste: 'Failed to pull image "registry.example.com/shop/web:1.4": initializing source docker://registry.example.com/shop/web:1.4: registry registry.example.com is blocked in /etc/containers/registries.conf or /etc/containers/registries.conf.d'
    binds: { error.registry: registry.example.com }
  - name: the registry is allowed, but the image is unsigned
    expect: no-match
    paste: 'Failed to pull image "registry.example.com/shop/web:1.4": Source image rejected: A signature was required, but no signature exists'
  - name: the list for imports is empty
    expect: match
    paste: 'The ImageStream "web" is invalid: spec.tags[latest].from.name: Forbidden: registry "quay.io" not allowed by empty whitelist'
    binds:
      error.registry: quay.io
