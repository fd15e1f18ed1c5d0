format: 1
id: volume-claim-missing
title: A pod needs the volume claim {{ error.claim }}, which does not exist or is being deleted
severity: error
explanation: >-
  The scheduler does not place a pod until all its claims are in the pod's namespace. A deleted claim stays Terminating
  while any pod uses it, and no new pod may start with it.
remedy: |
  Compare the name with what exists: `oc get pvc -n {{ error.namespace }}`
  Create the claim or correct `claimName`.
  If it is Terminating and its data matters, set its volume's reclaim policy to `Retain` before you stop the pods that use it.
match:
  error:
    any:
      - contains: ['persistentvolumeclaim ', nodes are available]
        regex: 'persistentvolumeclaim "(?<claim>[^"]+)" (?:not found|is being deleted)'
      - event: { reason: FailedScheduling }
        contains: 'persistentvolumeclaim '
        regex: '^persistentvolumeclaim "(?<claim>[^"]+)" (?:not found|is being deleted)'
recovered:
  contains: Successfully assigned
source: kubernetes/kubernetes pkg/scheduler/framework/plugins/volumebinding/volume_binding.go
keywords: [FailedScheduling, PVC]
examples:
  - name: the claim was never created
    expect: match
    events:
      - { kind: Pod, namespace: shop, name: db-0, reason: FailedScheduling, message: '0/3 nodes are available: persistentvolumeclaim "data" not found.' }
    binds: { error.claim: data }
  - name: the claim exists and has no volume
    expect: no-match
    paste: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
