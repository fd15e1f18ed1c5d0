format: 1
id: clone-not-permitted
title: '{{ error.user }} may not clone disks from the namespace {{ error.origin }}'
severity: error
explanation: >-
  Cloning across namespaces needs the right to create datavolumes/source in the source namespace. For a virtual machine's
  template, its service account needs that right.
remedy: |
  Check it: `oc auth can-i create datavolumes.cdi.kubevirt.io --subresource=source -n {{ error.origin }} --as {{ error.user }}`
  If the copy is intended, have the owner of the source namespace grant that right.
match:
  error:
    contains: has insufficient permissions in clone source namespace
    regex: User (?<user>\S+) has insufficient permissions in clone source namespace (?<origin>[a-z0-9-]+)
source: kubevirt/containerized-data-importer staging/src/kubevirt.io/containerized-data-importer-api/pkg/apis/core/v1beta1/authorize_utils.go
keywords: [CNV, CDI, UnauthorizedDataVolumeCreate]
examples:
  - name: the account lacks the right
    expect: match
    paste: |
      Authorization failed, message is: User system:serviceaccount:shop:default has insufficient permissions in clone source namespace images
  - name: the source is missing
    expect: no-match
    paste: |
      The source pvc golden doesn't exist
