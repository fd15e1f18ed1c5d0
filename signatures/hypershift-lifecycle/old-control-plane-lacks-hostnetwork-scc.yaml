format: 1
id: old-control-plane-lacks-hostnetwork-scc
title: The HyperShift operator withholds the hostnetwork SCC that control planes up to 4.13 need
severity: critical
mode: recurring
explanation: >-
  A control plane operator of 4.13 or older grants use of the hostnetwork SCC to another component, which it may only do if it
  holds that right. Some HyperShift operators of early 2024 no longer give it, so the control plane's reconcile stops.
remedy: |
  Upgrade the HyperShift operator to a build with the fix; edits to the Role are reverted.
  Confirm that the rule is missing: `oc get role control-plane-operator -n {{ cluster.controlPlaneNamespace }} -o yaml | grep hostnetwork`
match:
  error:
    contains:
      [
        is attempting to grant RBAC permissions not currently held,
        ':control-plane-operator',
        securitycontextconstraints,
        hostnetwork,
      ]
confirm:
  - check: the hosted release is not known to be newer than 4.13
    match:
      hosted:
        object: { kind: HostedCluster, in: control-plane }
        where: cluster.version == '' || minorsBetween(cluster.version, '4.13') >= 0
        quote: hosted.spec.release.image
recovered:
  contains: Successfully reconciled
  log: { component: control-plane-operator }
explains:
  - { kind: [HostedCluster, HostedControlPlane, NodePool], in: control-plane }
defects: [{ id: OCPBUGS-31725 }]
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
examples:
  - name: a 4.13 control plane
    expect: match
    logs:
      clusters-demo/control-plane-operator-7c9d6b5f8-m4z8t/control-plane-operator: |
        {"level":"error","ts":"2024-04-02T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","controllerKind":"HostedControlPlane","namespace":"clusters-demo","name":"demo","error":"failed to update control plane: roles.rbac.authorization.k8s.io \"cluster-network-operator\" is forbidden: user \"system:serviceaccount:clusters-demo:control-plane-operator\" (groups=[\"system:serviceaccounts\"]) is attempting to grant RBAC permissions not currently held:\n{APIGroups:[\"security.openshift.io\"], Resources:[\"securitycontextconstraints\"], ResourceNames:[\"hostnetwork\"], Verbs:[\"use\"]}"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { release: { image: 'quay.io/openshift-release-dev/ocp-release:4.13.38-x86_64' } }
        status:
          version: { desired: { version: 4.13.38 }, history: [{ state: Partial, version: 4.13.38 }] }
    confidence: likely
  - name: a 4.15 control plane
    expect: no-match
    logs:
      clusters-demo/control-plane-operator-7c9d6b5f8-m4z8t/control-plane-operator: |
        {"level":"error","ts":"2024-04-02T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","controllerKind":"HostedControlPlane","namespace":"clusters-demo","name":"demo","error":"failed to update control plane: roles.rbac.authorization.k8s.io \"cluster-network-operator\" is forbidden: user \"system:serviceaccount:clusters-demo:control-plane-operator\" (groups=[\"system:serviceaccounts\"]) is attempting to grant RBAC permissions not currently held:\n{APIGroups:[\"security.openshift.io\"], Resources:[\"securitycontextconstraints\"], ResourceNames:[\"hostnetwork\"], Verbs:[\"use\"]}"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { release: { image: 'quay.io/openshift-release-dev/ocp-release:4.15.5-x86_64' } }
        status: { version: { desired: { version: 4.15.5 }, history: [{ state: Partial, version: 4.15.5 }] } }
  - name: another rule is missing
    expect: no-match
    logs:
      clusters-demo/control-plane-operator-7c9d6b5f8-m4z8t/control-plane-operator: |
        {"level":"error","ts":"2024-04-02T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","controllerKind":"HostedControlPlane","namespace":"clusters-demo","name":"demo","error":"failed to update control plane: roles.rbac.authorization.k8s.io \"cluster-network-operator\" is forbidden: user \"system:serviceaccount:clusters-demo:control-plane-operator\" (groups=[\"system:serviceaccounts\"]) is attempting to grant RBAC permissions not currently held:\n{APIGroups:[\"batch\"], Resources:[\"jobs\"], Verbs:[\"get\"]}"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { release: { image: 'quay.io/openshift-release-dev/ocp-release:4.13.38-x86_64' } }
        status:
          version: { desired: { version: 4.13.38 }, history: [{ state: Partial, version: 4.13.38 }] }
