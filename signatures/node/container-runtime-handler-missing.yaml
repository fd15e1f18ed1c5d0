format: 1
id: container-runtime-handler-missing
title: The node has no runtime handler {{ error.handler }}
severity: error
explanation: >-
  The pod's RuntimeClass names a handler that is not configured on this node. Its operator has not set up the node, or
  the class does not restrict where pods go.
remedy: |
  See the class and its `scheduling`: `oc get runtimeclass -o yaml`
  Install the handler on the node, or select only nodes that have it.
match:
  error:
    oneOf:
      - failed to find runtime handler
      - failed to get sandbox runtime
    regex: (?:runtime handler |no runtime for ")(?<handler>[\w.-]+)
recovered:
  oneOf:
    - Started container
    - Container started
  excludes:
    - containerID=
source:
  - cri-o/cri-o internal/oci/oci.go
  - containerd/containerd internal/cri/config/config.go
examples:
  - name: containerd
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: failed to get sandbox runtime: no runtime for "nvidia" is configured'
    binds: { error.handler: nvidia }
  - name: the class itself is missing
    expect: no-match
    paste: 'pods "web-0" is forbidden: pod rejected: RuntimeClass "nvidia" not found'
