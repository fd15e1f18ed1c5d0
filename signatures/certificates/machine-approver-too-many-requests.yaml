format: 1
id: machine-approver-too-many-requests
title: The machine approver has stopped approving, because too many requests are pending
severity: error
mode: recurring
explanation: >-
  When recent pending certificate requests far outnumber the Machines, the approver ignores all of them, valid ones
  included. Nodes that keep asking without being approved build up that backlog.
remedy: |
  See who is asking: `oc get csr --sort-by=.metadata.creationTimestamp`
  Approve the requests of your own nodes with `oc adm certificate approve NAME`, and shut down hosts that should not join.
match:
  error:
    contains: Ignoring all CSRs as too many recent pending CSRs seen
source: openshift/cluster-machine-approver pkg/controller/controller.go
examples:
  - name: the limit is passed
    expect: match
    paste: |
      E0304 10:00:00.120000 1 controller.go:210] csr-4xk2p: Pending CSRs: 131; Max pending allowed: 106. Difference between pending CSRs and machines > 100. Ignoring all CSRs as too many recent pending CSRs seen
  - name: one request is refused
    expect: no-match
    paste: |
      I0304 10:00:00.120000 1 controller.go:233] csr-4xk2p: CSR not authorized
