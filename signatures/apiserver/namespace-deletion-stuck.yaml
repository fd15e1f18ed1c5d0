format: 1
id: namespace-deletion-stuck
title: A namespace cannot finish deleting
severity: warning
explanation: >-
  A namespace goes away only when everything in it has. Either objects in it carry finalizers whose controller is gone
  or failing, or an unavailable aggregated API keeps its contents from being listed.
remedy: |
  Read what is left: `oc get namespace {{ error.kind != 'Namespace' ? '' : error.name }} -o jsonpath='{.status.conditions}'`
  Restore the controller that owns the finalizer, or the API shown by `oc get apiservice | grep False`.
  Remove a finalizer by hand only if its controller is gone for good: whatever it guards, such as cloud resources, is left behind.
match:
  error:
    oneOf:
      - Some content in the namespace has finalizers remaining
      - Discovery failed for some groups
      - Failed to delete all resource types
    where: '!has(error.object.metadata) || minutesSince(error.object.metadata.deletionTimestamp) >= 15'
explainedBy:
  - admission-webhook-service-missing
source: kubernetes/kubernetes pkg/controller/namespace/deletion/status_condition_utils.go
keywords: [Terminating, NamespaceFinalizersRemaining, NamespaceDeletionDiscoveryFailure]
examples:
  - name: a finalizer has held for hours
    expect: match
    capturedAt: '2025-03-04T12:00:00Z'
    objects:
      - kind: Namespace
        metadata: { name: shop, deletionTimestamp: '2025-03-04T08:00:00Z' }
        status:
          phase: Terminating
          conditions:
            - {
                type: NamespaceFinalizersRemaining,
                status: 'True',
                message: 'Some content in the namespace has finalizers remaining: example.com/cleanup in 2 resource instances',
              }
  - name: the deletion began a minute ago
    expect: no-match
    capturedAt: '2025-03-04T08:01:00Z'
    objects:
      - kind: Namespace
        metadata: { name: shop, deletionTimestamp: '2025-03-04T08:00:00Z' }
        status:
          phase: Terminating
          conditions:
            - {
                type: NamespaceFinalizersRemaining,
                status: 'True',
                message: 'Some content in the namespace has finalizers remaining: example.com/cleanup in 2 resource instances',
              }
