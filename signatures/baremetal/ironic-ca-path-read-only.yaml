format: 1
id: ironic-ca-path-read-only
title: Ironic does not start, because it cannot write its CA certificate
severity: error
explanation: >-
  The start script writes under /certs/ca/ironic, which is not writable in the containers of affected releases.
remedy: |
  See which pods fail: `oc get pods -n openshift-machine-api`
  Update to a release that has the fix.
match:
  error:
    contains: [/certs/ca/ironic, Read-only file system]
explains:
  - { kind: ClusterOperator, name: baremetal }
defects: [{ id: OCPBUGS-67216 }]
source: openshift/cluster-baremetal-operator provisioning/baremetal_pod.go
examples:
  - name: the write fails
    expect: match
    paste: |
      mkdir: cannot create directory '/certs/ca/ironic': Read-only file system
  - name: the path is only set
    expect: no-match
    paste: |
      + export IRONIC_CACERT_FILE=/certs/ca/ironic/tls.crt
