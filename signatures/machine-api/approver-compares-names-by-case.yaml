format: 1
id: approver-compares-names-by-case
title: The certificate request of {{ error.host }} is not approved, because its Machine spells the name with capitals
severity: error
confidence: confirmed
explanation: >-
  The kubelet lower-cases its node name, while the Machine keeps the domain as the cloud gives it. Affected releases compare
  the two exactly and find no Machine.
remedy: |
  Check that the pending request is from that machine, then approve it by hand: `oc get csr` and `oc adm certificate approve NAME`
  Write the domain in lower case in the network's DHCP settings, or update to a release that has the fix.
match:
  error:
    contains: failed to find machine for node
    regex: failed to find machine for node (?<host>[\w.-]*\w)
  machine:
    object: { kind: Machine, namespace: openshift-machine-api }
  address:
    each: machine.status.addresses
    where: address.type == 'InternalDNS' && address.address != error.host && address.address.lowerAscii() == error.host
    quote: address.address
defects: [{ id: OCPBUGS-36871 }]
source: openshift/cluster-machine-approver pkg/controller/csr_check.go
examples:
  - name: the domain has capitals
    expect: match
    logs:
      openshift-cluster-machine-approver/machine-approver-x7k2p/machine-approver-controller: 'csr-x7k2p: failed to find machine for node ip-10-0-1-2.example.com, cannot approve'
    objects:
      - kind: Machine
        metadata: { namespace: openshift-machine-api, name: worker-a }
        status: { addresses: [{ type: InternalDNS, address: ip-10-0-1-2.Example.com }] }
  - name: the Machine is another
    expect: no-match
    logs:
      openshift-cluster-machine-approver/machine-approver-x7k2p/machine-approver-controller: 'csr-x7k2p: failed to find machine for node ip-10-0-1-2.example.com, cannot approve'
    objects:
      - kind: Machine
        metadata: { namespace: openshift-machine-api, name: worker-a }
        status: { addresses: [{ type: InternalDNS, address: ip-10-0-1-3.Example.com }] }
