format: 1
id: vsphere-detector-misreads-zone-labels
title: The vSphere problem detector finds no vCenter for nodes that have zone labels
severity: warning
explanation: >-
  A cluster without failure domains of its own has a single generated one. The detector compares that with the region and
  zone labels that you gave the nodes, and they never match.
remedy: |
  Compare the failure domains with the labels: `oc get infrastructure.config.openshift.io cluster -o jsonpath='{.spec.platformSpec.vsphere.failureDomains}'` and `oc get nodes -L topology.kubernetes.io/region,topology.kubernetes.io/zone`
  With a single failure domain, update to a release that has the fix. With several, correct the node's labels.
match:
  error:
    contains: unable to determine vcenter for node
unless:
  - check: there are several failure domains
    match:
      infrastructure:
        object: { kind: Infrastructure, name: cluster }
        where: infrastructure.spec.platformSpec.vsphere.failureDomains.size() > 1
defects: [{ id: OCPBUGS-59319 }]
source: openshift/vsphere-problem-detector pkg/check/util.go
examples:
  - name: a single failure domain
    expect: match
    logs:
      openshift-cluster-storage-operator/vsphere-problem-detector-operator-x7k2p/vsphere-problem-detector-operator: unable to determine vcenter for node worker-0
    objects:
      - kind: Infrastructure
        metadata: { name: cluster }
        spec: { platformSpec: { vsphere: { failureDomains: [{ name: generated-failure-domain }] } } }
  - name: several failure domains
    expect: no-match
    logs:
      openshift-cluster-storage-operator/vsphere-problem-detector-operator-x7k2p/vsphere-problem-detector-operator: unable to determine vcenter for node worker-0
    objects:
      - kind: Infrastructure
        metadata: { name: cluster }
        spec: { platformSpec: { vsphere: { failureDomains: [{ name: east }, { name: west }] } } }
