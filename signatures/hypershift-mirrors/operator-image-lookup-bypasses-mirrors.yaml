format: 1
id: operator-image-lookup-bypasses-mirrors
title: The HyperShift operator fails to read the control plane operator image at its source, not a mirror
severity: critical
mode: recurring
confidence: possible
explanation: >-
  Mirrors are configured, yet the look-up went to the source registry and failed, so the control plane is not created or
  updated. Operators from before April 2024 ignore the mirrors here; with a newer one, suspect the pull secret or a mirror that
  lacks the image.
remedy: |
  Check that the hosted cluster's pull secret can read the image from the mirror: `oc image info -a PULL_SECRET MIRRORED_IMAGE`
  If it can, upgrade the HyperShift operator to a build with the fix.
  Until then: `oc annotate hostedcluster -n {{ cluster.namespace }} {{ cluster.role != 'hosted' ? '' : cluster.name }} hypershift.openshift.io/control-plane-operator-image=MIRRORED_IMAGE`
match:
  error:
    contains: 'failed to look up image metadata for '
    regex: 'failed to look up image metadata for (?<image>\S+): .*(?:unauthorized|not authorized|no such host|server misbehaving|i/o timeout|connection refused|network is unreachable|no route to host|x509: )'
    where: error.kind in ['HostedCluster', '']
  mirrors:
    any:
      - contains: registry override coincidence not found
      - object: { kind: Deployment, name: control-plane-operator, in: control-plane }
        where: mirrors.env('OPENSHIFT_IMG_OVERRIDES').pairs().exists(pair, error.image.isUnder(pair.key))
        quote: mirrors.env('OPENSHIFT_IMG_OVERRIDES')
      - object: { kind: HostedCluster, in: control-plane }
        where: mirrors.spec.imageContentSources.exists(entry, error.image.isUnder(entry.source))
        quote: mirrors.spec.imageContentSources.filter(entry, error.image.isUnder(entry.source))[0].source
explains:
  - { kind: [HostedCluster, HostedControlPlane, NodePool], in: control-plane }
defects:
  - id: OCPBUGS-29494
    component: hypershift-operator
    axis: operator
links:
  - https://github.com/openshift/hypershift/blob/main/docs/content/how-to/disconnected/known-issues.md
source:
  - openshift/hypershift hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
  - openshift/hypershift support/util/imagemetadata.go
examples:
  - name: the operator knows mirrors and asks the source
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"info","ts":"2024-03-04T09:59:59Z","msg":"registry override coincidence not found","controller":"hostedcluster","controllerKind":"HostedCluster","namespace":"clusters","name":"demo"}
        {"level":"error","ts":"2024-03-04T10:00:00Z","msg":"Reconciler error","controller":"hostedcluster","controllerKind":"HostedCluster","namespace":"clusters","name":"demo","error":"failed to look up image metadata for quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b: failed to obtain root manifest for quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b: unauthorized: authentication required"}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
  - name: the HostedCluster lists a mirror for the image
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec:
          imageContentSources:
            - { source: quay.io/openshift-release-dev/ocp-v4.0-art-dev, mirrors: [mirror.example.com/ocp] }
        status:
          conditions:
            - type: ReconciliationSucceeded
              status: 'False'
              reason: ReconciliationError
              message: 'failed to look up image metadata for quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b: failed to obtain root manifest for quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b: unauthorized: authentication required'
  - name: a wrong pull secret on a connected cluster
    expect: no-match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2024-03-04T10:00:00Z","msg":"Reconciler error","controller":"hostedcluster","controllerKind":"HostedCluster","namespace":"clusters","name":"demo","error":"failed to look up image metadata for quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b: failed to obtain root manifest for quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b: unauthorized: authentication required"}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: control-plane-operator }
        spec:
          template:
            spec:
              containers:
                - { name: control-plane-operator, env: [{ name: OPENSHIFT_IMG_OVERRIDES, value: '=' }] }
