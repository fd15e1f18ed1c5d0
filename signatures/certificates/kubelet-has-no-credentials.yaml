format: 1
id: kubelet-has-no-credentials
title: A kubelet has no client certificate, and the API server treats it as anonymous
severity: error
explanation: >-
  The kubelet's certificate request has not been approved, so it cannot register its node or report status. A minute
  or two of this is normal on a new node; beyond that, approval is manual on this platform or the approver is
  refusing.
remedy: |
  List the requests with `oc get csr`, check that each comes from one of your nodes, then `oc adm certificate approve NAME`.
  If approval should be automatic, read why it is not: `oc logs -n openshift-cluster-machine-approver deploy/machine-approver -c machine-approver-controller`
match:
  error:
    contains: system:anonymous
    regex: 'User "system:anonymous" cannot (?:get|list|create|watch) resource "(?:nodes|csinodes|leases|csidrivers)"'
    where: error.minutes >= 10 || error.pasted
recovered:
  oneOf: [Successfully registered node, Node was previously registered]
explains:
  - kubelet-node-not-registered
  - kubelet-heartbeat-failing
explainedBy:
  - machine-approver-finds-no-machine
  - machine-approver-too-many-requests
source: kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go
keywords: [pending CSR, node-bootstrapper, node does not join]
examples:
  - name: the node cannot register
    expect: match
    paste: |
      E0304 10:00:00.120000 2210 kubelet_node_status.go:96] "Unable to register node with API server" err="nodes is forbidden: User \"system:anonymous\" cannot create resource \"nodes\" in API group \"\" at the cluster scope" node="worker-0"
  - name: someone browses to the API
    expect: no-match
    paste: |
      forbidden: User "system:anonymous" cannot get path "/"
