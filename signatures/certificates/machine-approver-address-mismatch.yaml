format: 1
id: machine-approver-address-mismatch
title: A kubelet's serving certificate is not approved, because its addresses are not its Machine's
severity: error
explanation: >-
  The kubelet asks for a name or IP address that its Machine does not list. A second interface, an egress IP or a
  changed host name is the usual reason.
remedy: |
  Compare the address in the error with `oc get machines.machine.openshift.io -n openshift-machine-api -o yaml`
  If the address does belong to the node, run `oc adm certificate approve NAME`; otherwise correct the node's network settings.
match:
  error:
    oneOf:
      - 'not in machine names:'
      - 'not in machine addresses:'
    # Brief bursts are normal, so in a full dump a log line must persist.
    where: error.minutes >= 5 || error.type != '' || error.pasted
source: openshift/cluster-machine-approver pkg/controller/csr_check.go
examples:
  - name: a second address
    expect: match
    paste: |
      E0304 10:00:00.120000 1 csr_check.go:420] csr-4xk2p: IP address '192.0.2.99' not in machine addresses: 192.0.2.21
  - name: no Machine at all
    expect: no-match
    paste: |
      E0304 10:00:00.120000 1 csr_check.go:263] csr-4xk2p: failed to find machine for node worker-0, cannot approve
