format: 1
id: disk-image-larger-than-volume
title: A disk image does not fit the volume that it is imported into
severity: error
explanation: >-
  What counts is the image's virtual size, not the size of its file. A volume in file system mode also loses some room to
  overhead.
remedy: |
  Read the virtual size: `qemu-img info IMAGE`
  Create the DataVolume again with a larger size. Under spec.storage, unlike spec.pvc, the overhead is added for you.
match:
  error:
    oneOf: [is larger than the reported available storage, DataVolume too small to contain image]
source:
  - kubevirt/containerized-data-importer pkg/image/qemu.go
  - kubevirt/containerized-data-importer pkg/controller/util.go
keywords: [CNV, CDI, importer]
examples:
  - name: the import fails
    expect: match
    paste: |
      Unable to process data: virtual image size 32212254720 is larger than the reported available storage 10146021376. A larger PVC is required
  - name: scratch space is set up
    expect: no-match
    paste: |
      scratch space required and none found
