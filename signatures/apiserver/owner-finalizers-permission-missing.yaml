format: 1
id: owner-finalizers-permission-missing
title: A controller may not create objects, because it cannot update their owner's finalizers
severity: error
explanation: >-
  OpenShift lets a client set `blockOwnerDeletion` only if it may update the owner's `finalizers` subresource.
  Operators tested only on plain Kubernetes often lack that rule.
remedy: |
  Add `update` on `OWNER_RESOURCE/finalizers` to the controller's role.
  Confirm it: `oc auth can-i update OWNER_RESOURCE --subresource=finalizers --as=system:serviceaccount:NAMESPACE:ACCOUNT`
match:
  error:
    contains: cannot set blockOwnerDeletion if an ownerReference refers to a resource
    # Brief bursts are normal, so in a full dump a log line must persist.
    where: error.minutes >= 2 || error.type != '' || error.pasted
source: kubernetes/kubernetes plugin/pkg/admission/gc/gc_admission.go
keywords: [OwnerReferencesPermissionEnforcement, RBAC]
examples:
  - name: the rule is missing
    expect: match
    paste: |
      services "web" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource you can't set finalizers on: , <nil>
  - name: the owner's kind is not known yet
    expect: no-match
    paste: |
      services "web" is forbidden: cannot set blockOwnerDeletion in this case because cannot find RESTMapping for APIVersion example.com/v1 Kind Widget
