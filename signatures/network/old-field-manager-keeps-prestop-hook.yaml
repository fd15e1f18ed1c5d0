format: 1
id: old-field-manager-keeps-prestop-hook
title: The update cannot apply ovnkube-master, because an empty preStop hook is left in it
severity: error
confidence: confirmed
explanation: >-
  On clusters installed with 4.10 or earlier, an old field manager still owns part of the hook that the update removes. What
  remains is invalid, so the network operator fails on each attempt.
remedy: |
  See which containers have one: `oc get daemonset ovnkube-master -n openshift-ovn-kubernetes -o yaml --show-managed-fields`
  Remove the whole lifecycle.preStop of the containers that the message names, or update to a release that has the fix.
match:
  error:
    contains: [ovnkube-master, 'lifecycle.preStop: Required value: must specify a handler type']
explains:
  - { kind: ClusterOperator, name: network }
defects: [{ id: OCPBUGS-22293 }]
source: openshift/cluster-network-operator pkg/apply/apply.go
examples:
  - name: the DaemonSet is refused
    expect: match
    paste: |
      Error while updating operator configuration: could not apply (apps/v1, Kind=DaemonSet) openshift-ovn-kubernetes/ovnkube-master: DaemonSet.apps "ovnkube-master" is invalid: spec.template.spec.containers[1].lifecycle.preStop: Required value: must specify a handler type
  - name: an application's hook
    expect: no-match
    paste: |
      Deployment.apps "web" is invalid: spec.template.spec.containers[0].lifecycle.preStop: Required value: must specify a handler type
