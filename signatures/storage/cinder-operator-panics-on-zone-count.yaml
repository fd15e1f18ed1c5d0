format: 1
id: cinder-operator-panics-on-zone-count
title: The Cinder CSI operator panics, because the cloud has more compute zones than volume zones
severity: error
confidence: confirmed
explanation: >-
  It compares the two lists of zones place by place and runs off the end of the shorter. Cinder volumes can then no longer
  be provisioned or deleted.
remedy: |
  Compare the zones: `openstack availability zone list --compute` and `openstack availability zone list --volume`
  Update to a release that has the fix.
match:
  panic:
    contains: [config.enableTopologyFeature, index out of range]
explains:
  - { kind: ClusterOperator, name: storage }
defects:
  - id: OCPBUGS-34870
    aliases: [OCPBUGS-34882, OCPBUGS-34927, OCPBUGS-35337]
    component: openstack-cinder-csi-driver-operator
    fixes:
      - { branch: main, since: '4.17', date: '2024-06-04', release: '4.17.0' }
      - { branch: '4.16', release: '4.16.0' }
      - { branch: '4.15', release: '4.15.19' }
      - { branch: '4.14', release: '4.14.31' }
source: openshift/openstack-cinder-csi-driver-operator pkg/controllers/config/cloudinfo.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: index out of range [0] with length 0

      goroutine 214 [running]:
      github.com/openshift/openstack-cinder-csi-driver-operator/pkg/controllers/config.enableTopologyFeature(0xc000a4e000)
      	/go/src/github.com/openshift/openstack-cinder-csi-driver-operator/pkg/controllers/config/cloudinfo.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: index out of range [0] with length 0

      goroutine 214 [running]:
      github.com/openshift/openstack-cinder-csi-driver-operator/pkg/controllers/config.translateConfigMap(0xc000a4e000)
      	/go/src/github.com/openshift/openstack-cinder-csi-driver-operator/pkg/controllers/config/cloudinfo.go:212 +0x1c8
