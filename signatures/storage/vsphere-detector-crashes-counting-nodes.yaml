format: 1
id: vsphere-detector-crashes-counting-nodes
title: The vSphere problem detector crashes when it checks several nodes at once
severity: warning
confidence: confirmed
explanation: Its count of nodes with changed block tracking is written under a read lock. Volumes are not affected.
remedy: |
  Update to a release that has the fix.
match:
  panic:
    contains: [util.(*ClusterInfo).SetCbtData, concurrent map writes]
    regex: '(?:running\]:|(?:panic|signal_unix)\.go:\d+(?: \+0x\w+)?)\s+\S*util\.\(\*ClusterInfo\)\.SetCbtData'
defects: [{ id: OCPBUGS-70365 }]
source: openshift/vsphere-problem-detector pkg/util/cluster_info.go
examples:
  - name: the panic
    expect: match
    paste: |
      fatal error: concurrent map writes

      goroutine 214 [running]:
      github.com/openshift/vsphere-problem-detector/pkg/util.(*ClusterInfo).SetCbtData(0xc000a4e000)
      	/go/src/github.com/openshift/vsphere-problem-detector/pkg/util/cluster_info.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      fatal error: concurrent map writes

      goroutine 214 [running]:
      github.com/openshift/vsphere-problem-detector/pkg/util.(*ClusterInfo).SetHostVersion(0xc000a4e000)
      	/go/src/github.com/openshift/vsphere-problem-detector/pkg/util/cluster_info.go:212 +0x1c8
