format: 1
id: function-still-held-by-old-pod
title: The virtual function {{ error.address }} is still held by another pod
severity: error
explanation: >-
  The plug-in will not hand a function out while the network namespace of its last user exists. This passes when that pod is
  gone; if it lasts, the old pod is stuck.
remedy: |
  Look for a pod on that node that does not finish terminating: `oc get pods -A -o wide | grep Terminating`
  Remove what holds that pod up.
match:
  error:
    contains: [SRIOV-CNI failed to load netconf, is already allocated]
    regex: pci address (?<address>\S+) is already allocated
source: k8snetworkplumbingwg/sriov-cni pkg/config/config.go
examples:
  - name: the function is in use
    expect: match
    paste: |
      error adding container to network "fast": SRIOV-CNI failed to load netconf: pci address 0000:3b:02.1 is already allocated
  - name: a service's port
    expect: no-match
    paste: |
      provided port is already allocated
