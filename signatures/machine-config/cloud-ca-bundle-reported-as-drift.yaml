format: 1
id: cloud-ca-bundle-reported-as-drift
title: The machine-config daemon reports its own cloud CA bundle as changed
severity: error
explanation: >-
  The daemon writes the cloud provider's CA bundle without the final newline that the rendered configuration has, and then
  fails its own check of the file.
remedy: |
  Check in the daemon's log that the only difference is that newline: `oc logs -n openshift-machine-config-operator -l k8s-app=machine-config-daemon -c machine-config-daemon --tail=200`
  If so, add the newline to the file on the node, and update to a release that has the fix.
match:
  error:
    contains: [content mismatch for file, /etc/kubernetes/static-pod-resources/configmaps/cloud-config/ca-bundle.pem]
explains:
  - { kind: ClusterOperator, name: machine-config }
  - { kind: MachineConfigPool }
defects: [{ id: OCPBUGS-25245 }]
source: openshift/machine-config-operator pkg/daemon/on_disk_validation.go
examples:
  - name: the cloud bundle
    expect: match
    paste: |
      unexpected on-disk state validating against rendered-worker-1a2b: content mismatch for file "/etc/kubernetes/static-pod-resources/configmaps/cloud-config/ca-bundle.pem"
  - name: another file
    expect: no-match
    paste: |
      unexpected on-disk state validating against rendered-worker-1a2b: content mismatch for file "/etc/chrony.conf"
