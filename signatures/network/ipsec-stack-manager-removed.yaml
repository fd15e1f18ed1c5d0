format: 1
id: ipsec-stack-manager-removed
title: The IPsec pods crash, because Libreswan no longer has _stackmanager
severity: error
confidence: confirmed
explanation: The start script runs a helper that Libreswan 5.3 removed, and exits when it is not there.
remedy: |
  See which nodes are affected: `oc get pods -n openshift-ovn-kubernetes -l app=ovn-ipsec -o wide`
  Update to a release that has the fix.
match:
  error:
    contains: '/usr/libexec/ipsec/_stackmanager: No such file or directory'
explains:
  - { kind: ClusterOperator, name: network }
defects: [{ id: OCPBUGS-74139 }]
source: openshift/cluster-network-operator bindata/network/ovn-kubernetes/common/ipsec-host.yaml
examples:
  - name: the helper is missing
    expect: match
    paste: |
      /bin/bash: line 32: /usr/libexec/ipsec/_stackmanager: No such file or directory
  - name: the helper runs
    expect: no-match
    paste: |
      + /usr/libexec/ipsec/_stackmanager start
