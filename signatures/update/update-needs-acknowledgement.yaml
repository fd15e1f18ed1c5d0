format: 1
id: update-needs-acknowledgement
title: The update is refused until an administrator acknowledges its changes
severity: error
explanation: >-
  The next minor version removes APIs or needs other preparation, and the cluster waits for an administrator to
  confirm that it is ready.
remedy: |
  Read what is asked, and the gate's key: `oc get configmap admin-gates -n openshift-config-managed -o yaml`
  For removed APIs, move their clients first: `oc get apirequestcounts`
  Then acknowledge: `oc patch configmap admin-acks -n openshift-config --type merge -p '{"data":{"KEY":"true"}}'`
match:
  error:
    contains:
      - ClusterVersionUpgradeable
      - failed because of
      - AdminAckRequired
    excludes:
      - Forced through
recovered:
  contains: Payload loaded version=
source:
  - openshift/cluster-version-operator pkg/payload/precondition/precondition.go
  - openshift/cluster-version-operator pkg/risk/adminack/adminack.go
examples:
  - name: a requested update waits
    expect: match
    paste: |
      Preconditions failed for payload loaded version="4.12.5" image="registry.example.com/ocp/release@sha256:0a1b": Precondition "ClusterVersionUpgradeable" failed because of "AdminAckRequired": Kubernetes 1.25 removes several APIs
  - name: no update was requested
    expect: no-match
    paste: |
      Upgradeable=False Reason: AdminAckRequired Message: Kubernetes 1.25 removes several APIs
