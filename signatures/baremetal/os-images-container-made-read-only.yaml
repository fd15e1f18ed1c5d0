format: 1
id: os-images-container-made-read-only
title: The machine-os-images init container fails, because it was given a read-only root file system
severity: error
explanation: >-
  The container does not say that it needs to write, so another SCC that forces a read-only root can be chosen for its pod.
remedy: |
  See which SCC admitted the pod: `oc get pod {{ error.pod }} -n openshift-machine-api -o yaml | grep openshift.io/scc`
  Lower that SCC's priority or narrow who may use it, or update to a release that has the fix.
match:
  error:
    log: { namespace: openshift-machine-api, container: machine-os-images }
    contains: Read-only file system
    where: error.container == 'machine-os-images'
explains:
  - { kind: ClusterOperator, name: baremetal }
defects: [{ id: OCPBUGS-75933 }]
source: openshift/cluster-baremetal-operator provisioning/machine_os_images.go
examples:
  - name: in that container
    expect: match
    logs:
      openshift-machine-api/metal3-6b7f9c8d5-k2x8p/machine-os-images: |
        mktemp: failed to create file via template '/tmp/tmp.XXXXXXXXXX': Read-only file system
  - name: in an unknown program
    expect: no-match
    paste: |
      mktemp: failed to create file via template '/tmp/tmp.XXXXXXXXXX': Read-only file system
