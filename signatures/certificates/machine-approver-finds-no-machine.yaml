format: 1
id: machine-approver-finds-no-machine
title: A node's certificate request is not approved, because no Machine matches the node
severity: error
explanation: >-
  The machine approver accepts a new node only if its name is the InternalDNS address of a recently created Machine. A
  host name changed by DHCP or DNS, or a node added without the Machine API, fails that check.
remedy: |
  Compare the node's host name with the Machines' addresses: `oc get machines.machine.openshift.io -n openshift-machine-api -o yaml`
  Correct the host name, or confirm that the node is yours and run `oc adm certificate approve NAME`.
match:
  error:
    any:
      - oneOf:
          - failed to find machine for node
          - failed to find machine with InternalDNS matching
          - unable to find machine for node
          - Unable to find machine for node
        # Brief bursts are normal, so in a full dump a log line must persist.
        where: error.minutes >= 5 || error.type != '' || error.pasted
      - contains:
          - CSR creation time
          - not in range
source: openshift/cluster-machine-approver pkg/controller/csr_check.go
examples:
  - name: the host name is not the Machine's
    expect: match
    paste: |
      E0304 10:00:00.120000 1 csr_check.go:263] csr-4xk2p: failed to find machine for node worker-0.corp.example.com, cannot approve
  - name: the request is approved
    expect: no-match
    paste: |
      I0304 10:00:00.120000 1 controller.go:240] CSR csr-4xk2p approved
  - name: a serving certificate, up to 4.18
    expect: match
    paste: 'E0304 10:00:00.120000 1 controller.go:233] csr-7k2xp: Unable to find machine for node'
