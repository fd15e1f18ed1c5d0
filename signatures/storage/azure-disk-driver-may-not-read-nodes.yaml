format: 1
id: azure-disk-driver-may-not-read-nodes
title: The Azure Disk node driver may not read its Node
severity: warning
explanation: >-
  The driver reads the Node's labels for its zone and instance type, and affected releases give its service account no such
  right.
remedy: |
  Check the right: `oc auth can-i get nodes --as system:serviceaccount:openshift-cluster-csi-drivers:azure-disk-csi-driver-node-sa`
  Update to a release that has the fix.
match:
  error:
    contains: ['openshift-cluster-csi-drivers:azure-disk-csi-driver-node-sa', cannot get resource "nodes"]
defects: [{ id: OCPBUGS-62802 }]
source: openshift/csi-operator assets/overlays/azure-disk/base/node_driver_role.yaml
examples:
  - name: the node driver
    expect: match
    paste: |
      nodes "worker-0" is forbidden: User "system:serviceaccount:openshift-cluster-csi-drivers:azure-disk-csi-driver-node-sa" cannot get resource "nodes" in API group "" at the cluster scope
  - name: another account
    expect: no-match
    paste: |
      nodes "worker-0" is forbidden: User "system:serviceaccount:shop:default" cannot get resource "nodes" in API group "" at the cluster scope
