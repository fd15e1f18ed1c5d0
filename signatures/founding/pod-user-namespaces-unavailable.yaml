format: 1
id: pod-user-namespaces-unavailable
title: A pod sets hostUsers, but its node has no user namespaces
severity: error
explanation: >-
  Before Kubernetes 1.33, which is OpenShift 4.20, the feature is off unless it was switched on, and the container
  runtime must support them too. An older node refuses the pod whether the field is true or false.
remedy: |
  Remove `spec.hostUsers` from the workload, or run it on newer nodes: `oc get nodes -o wide`
match:
  error:
    oneOf:
      - 'is disabled: can''t set spec.HostUsers'
      - does not support user namespaces
source: kubernetes/kubernetes pkg/kubelet/userns/userns_manager.go
examples:
  - name: the feature gate is off
    expect: match
    events:
      - { kind: Pod, namespace: shop, name: cart-0, message: 'Failed to create pod sandbox: the feature gate "UserNamespacesSupport" is disabled: can''t set spec.HostUsers' }
  - name: the gate is only listed
    expect: no-match
    paste: 'I0304 10:15:00.518611       1 feature_gate.go:387] feature gates: {map[UserNamespacesSupport:false]}'
  - name: the runtime class lacks them
    expect: match
    paste: 'Failed to create pod sandbox: can''t set `spec.hostUsers: false`, RuntimeClass handler "kata" does not support user namespaces'
