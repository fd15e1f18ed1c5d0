format: 1
id: data-volume-has-no-storage-class
title: A DataVolume gets no claim, because there is no storage class for it
severity: error
explanation: >-
  The DataVolume names no class and the cluster has no default, or the class that it names does not exist. The boot sources
  that are imported automatically need a default too.
remedy: |
  List the classes: `oc get storageclass`
  Name one in the DataVolume, or mark one with storageclass.kubevirt.io/is-default-virt-class=true.
match:
  error:
    contains: missing accessMode and no storageClass to choose profile
source: kubevirt/containerized-data-importer pkg/controller/datavolume/util.go
keywords: [CNV, CDI, ErrClaimNotValid, CDINoDefaultStorageClass]
examples:
  - name: there is no class
    expect: match
    paste: |
      PVC spec is missing accessMode and no storageClass to choose profile
  - name: the profile is empty
    expect: no-match
    paste: |
      Spec is missing accessMode and cannot get access mode from StorageProfile nfs
