format: 1
id: release-image-ignores-registry-overrides
title: The release image is fetched from {{ override.key }} despite --registry-overrides, and fails
severity: critical
mode: recurring
explanation: >-
  This build redirects the component images, yet still fetches the release image itself from its source. That fails
  where only the mirror may be read and no ImageDigestMirrorSet redirects the request, as on AKS.
remedy: |
  Check that the hosted cluster's pull secret can read the release under {{ override.value }}: `oc image info -a PULL_SECRET MIRRORED_IMAGE`
  Name the copy under {{ override.value }} in spec.release.image of the HostedCluster and its NodePools, which can roll the nodes: `oc edit hostedclusters,nodepools.hypershift.openshift.io -n {{ cluster.namespace }}`
  Or upgrade both the HyperShift operator and the hosted release to builds with the fix.
match:
  error:
    contains: 'failed to extract release metadata: '
    regex: '(?:root manifest|repository client) for (?:https?://)?(?<target>\S+): .*(?:unauthorized|not authorized|no such host|server misbehaving|i/o timeout|connection refused|network is unreachable|no route to host|x509: )'
  operator:
    any:
      - object: { kind: Deployment, name: control-plane-operator, in: control-plane }
        quote: operator.flag('registry-overrides')
      - object: { kind: Deployment, namespace: hypershift, name: operator }
        quote: operator.flag('registry-overrides')
  hosted:
    object: { kind: HostedCluster, in: control-plane }
  override:
    each: operator.flag('registry-overrides').pairs()
    where: >-
      error.target.contains('/')
      ? error.target.isUnder(override.key) && !error.target.isUnder(override.value)
      : hosted.spec.release.image.isUnder(error.target) && hosted.spec.release.image.isUnder(override.key)
explains:
  - { kind: [HostedCluster, HostedControlPlane, NodePool], in: control-plane }
defects:
  - id: OCPBUGS-83564
    component: hypershift-operator
    axis: operator
source:
  - openshift/hypershift support/releaseinfo/registry_mirror_provider.go
  - openshift/hypershift support/releaseinfo/registryclient/client.go
examples:
  - name: the source refuses an image that an override covers
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2026-05-05T10:00:00Z","msg":"Reconciler error","controller":"hostedcluster","controllerKind":"HostedCluster","namespace":"clusters","name":"demo","error":"failed to lookup release image: failed to extract release metadata: failed to obtain root manifest for quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d: unauthorized: authentication required"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { release: { image: 'quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d' } }
      - kind: Deployment
        metadata: { namespace: hypershift, name: operator }
        spec:
          template:
            spec:
              containers:
                - name: operator
                  args:
                    - run
                    - --registry-overrides=quay.io/openshift-release-dev/ocp-release=mirror.example.com/ocp
  - name: the source cannot be reached
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2026-05-05T10:00:00Z","msg":"Reconciler error","controller":"hostedcluster","controllerKind":"HostedCluster","namespace":"clusters","name":"demo","error":"failed to lookup release image: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://quay.io: Get \"https://quay.io/v2/\": dial tcp: lookup quay.io on 192.0.2.10:53: no such host"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { release: { image: 'quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d' } }
      - kind: Deployment
        metadata: { namespace: hypershift, name: operator }
        spec:
          template:
            spec:
              containers:
                - name: operator
                  args:
                    - run
                    - --registry-overrides=quay.io/openshift-release-dev/ocp-release=mirror.example.com/ocp
  - name: the mirror refuses
    expect: no-match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2026-05-05T10:00:00Z","msg":"Reconciler error","controller":"hostedcluster","controllerKind":"HostedCluster","namespace":"clusters","name":"demo","error":"failed to lookup release image: failed to extract release metadata: failed to obtain root manifest for mirror.example.com/ocp@sha256:0a1b2c3d: unauthorized: authentication required"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { release: { image: 'quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d' } }
      - kind: Deployment
        metadata: { namespace: hypershift, name: operator }
        spec:
          template:
            spec:
              containers:
                - name: operator
                  args:
                    - run
                    - --registry-overrides=quay.io/openshift-release-dev/ocp-release=mirror.example.com/ocp
  - name: no override covers the release
    expect: no-match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2026-05-05T10:00:00Z","msg":"Reconciler error","controller":"hostedcluster","controllerKind":"HostedCluster","namespace":"clusters","name":"demo","error":"failed to lookup release image: failed to extract release metadata: failed to obtain root manifest for quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d: unauthorized: authentication required"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { release: { image: 'quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d' } }
      - kind: Deployment
        metadata: { namespace: hypershift, name: operator }
        spec:
          template:
            spec:
              containers:
                - name: operator
                  args:
                    - run
                    - --registry-overrides=quay.io/openshift-release-dev/ocp-v4.0-art-dev=mirror.example.com/ocp
