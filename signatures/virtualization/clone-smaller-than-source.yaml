format: 1
id: clone-smaller-than-source
title: A disk cannot be cloned into a volume that is smaller than its source
severity: error
explanation: A clone needs at least the size of the source claim, however little of it is used.
remedy: |
  Read the source claim's size, and ask for that or more in the DataVolume. With spec.storage the size can be left out.
match:
  error:
    contains: target resources requests storage size is smaller than the source
source: kubevirt/containerized-data-importer pkg/controller/common/util.go
keywords: [CNV, CDI, CloneValidationFailed]
examples:
  - name: the target is too small
    expect: match
    paste: |
      target resources requests storage size is smaller than the source 10737418240 < 32212254720
  - name: the source is busy
    expect: no-match
    paste: |
      pod shop/virt-launcher-db-x7k2p using PersistentVolumeClaim db-disk
