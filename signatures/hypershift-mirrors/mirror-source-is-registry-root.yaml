format: 1
id: mirror-source-is-registry-root
title: The release image cannot be read, and its mirror is given only for a whole registry
severity: critical
mode: recurring
confidence: possible
explanation: >-
  CRI-O honours a mirror whose source is a bare registry host, but unfixed HyperShift components take that host for an image
  name and never match it. The HyperShift operator and the hosted release each carry this code, so both need the fix.
remedy: |
  See which sources the mirror rules name: `oc get imagedigestmirrorset,imagecontentsourcepolicy -o yaml`
  Add mirror entries for quay.io/openshift-release-dev/ocp-release and quay.io/openshift-release-dev/ocp-v4.0-art-dev: `oc edit imagedigestmirrorset` (this can roll the management nodes)
  Or upgrade both the HyperShift operator and the hosted release to builds with the fix.
  If the error then names the mirror, check its certificate and the pull secret.
match:
  error:
    contains: ['failed to extract release metadata: ', 'failed to create repository client for ']
    regex: 'failed to create repository client for (?:https?://)?(?<registry>\S+): .*(?:unauthorized|not authorized|no such host|server misbehaving|i/o timeout|connection refused|network is unreachable|no route to host|x509: )'
  mirrors:
    object: { kind: Deployment, name: [control-plane-operator, ignition-server], in: control-plane }
    where: >-
      mirrors.env('OPENSHIFT_IMG_OVERRIDES').pairs().exists(pair,
        !pair.key.contains('/') && (pair.key == error.registry || pair.value.split('/')[0] == error.registry))
      && !mirrors.env('OPENSHIFT_IMG_OVERRIDES').pairs().exists(pair, pair.key.contains('/openshift-release-dev'))
    quote: mirrors.env('OPENSHIFT_IMG_OVERRIDES')
explains:
  - { kind: [HostedCluster, HostedControlPlane, NodePool], in: control-plane }
defects:
  - id: OCPBUGS-54483
    aliases: [OCPBUGS-33951, OCPBUGS-56166, OCPBUGS-56955, OCPBUGS-57123]
    component: control-plane-operator
    axis: release
    fixes:
      - { branch: '4.18', date: 2025-06-05, commit: a222a3298c, pr: 'https://github.com/openshift/hypershift/pull/6163' }
links:
  - https://github.com/openshift/hypershift/blob/main/docs/content/how-to/disconnected/known-issues.md
source:
  - openshift/hypershift support/util/imagemetadata.go
  - openshift/hypershift support/releaseinfo/registryclient/client.go
examples:
  - name: only the registry root is mirrored
    expect: match
    logs:
      clusters-demo/control-plane-operator-7c9d6b5f8-m4z8t/control-plane-operator: |
        {"level":"error","ts":"2025-04-01T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","controllerKind":"HostedControlPlane","namespace":"clusters-demo","name":"demo","error":"failed to lookup release image: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://quay.io: Get \"https://quay.io/v2/\": dial tcp: lookup quay.io on 192.0.2.10:53: no such host"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { release: { image: 'quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d' } }
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: control-plane-operator }
        spec:
          template:
            spec:
              containers:
                - name: control-plane-operator
                  env:
                    - { name: OPENSHIFT_IMG_OVERRIDES, value: quay.io=mirror.example.com/quay }
  - name: the release repository has its own entry
    expect: no-match
    logs:
      clusters-demo/control-plane-operator-7c9d6b5f8-m4z8t/control-plane-operator: |
        {"level":"error","ts":"2025-04-01T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","controllerKind":"HostedControlPlane","namespace":"clusters-demo","name":"demo","error":"failed to lookup release image: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://quay.io: Get \"https://quay.io/v2/\": dial tcp: lookup quay.io on 192.0.2.10:53: no such host"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { release: { image: 'quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d' } }
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: control-plane-operator }
        spec:
          template:
            spec:
              containers:
                - name: control-plane-operator
                  env:
                    - name: OPENSHIFT_IMG_OVERRIDES
                      value: quay.io=mirror.example.com/quay,quay.io/openshift-release-dev/ocp-release=mirror.example.com/ocp
