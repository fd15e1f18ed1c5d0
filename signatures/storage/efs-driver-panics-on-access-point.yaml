format: 1
id: efs-driver-panics-on-access-point
title: The EFS CSI driver panics on a file system that has an access point without a POSIX user
severity: error
confidence: confirmed
explanation: >-
  To choose a group id for a new volume, the driver reads the user of every access point, which is optional. No volume can
  be provisioned on that file system.
remedy: |
  Find the access point: `aws efs describe-access-points --file-system-id ID`
  Update the EFS CSI driver operator to a build that has the fix, or provision from a file system of its own.
match:
  panic:
    contains: [cloud.(*cloud).ListAccessPoints, nil pointer dereference]
defects: [{ id: OCPBUGS-34843 }]
source: openshift/aws-efs-csi-driver pkg/cloud/cloud.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/kubernetes-sigs/aws-efs-csi-driver/pkg/cloud.(*cloud).ListAccessPoints(0xc000a4e000)
      	/go/src/github.com/openshift/aws-efs-csi-driver/pkg/cloud/cloud.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/kubernetes-sigs/aws-efs-csi-driver/pkg/cloud.(*cloud).CreateAccessPoint(0xc000a4e000)
      	/go/src/github.com/openshift/aws-efs-csi-driver/pkg/cloud/cloud.go:212 +0x1c8
