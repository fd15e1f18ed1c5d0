format: 1
id: management-mirrors-not-passed-on
title: The management cluster's mirror for the release images has not reached the control plane
severity: error
mode: configuration
explanation: >-
  The HyperShift operator should pass every mirror on in OPENSHIFT_IMG_OVERRIDES; without it the control plane reads release
  images from the source registry. Operators from before May 2024 read the mirrors only at start-up, or drop all
  ImageContentSourcePolicies once an ImageDigestMirrorSet exists.
remedy: |
  Make the operator read the mirrors again: `oc rollout restart deployment/operator -n hypershift`
  If both kinds of mirror object are in use, convert the older kind and apply the result: `oc adm migrate icsp FILE --dest-dir DIR`
  Upgrade the HyperShift operator to a build with both fixes.
match:
  deployment:
    object: { kind: Deployment, name: control-plane-operator, in: control-plane }
    where: deployment.env('OPENSHIFT_IMG_OVERRIDES') != ''
    quote: deployment.env('OPENSHIFT_IMG_OVERRIDES')
  policy:
    object: { kind: [ImageContentSourcePolicy, ImageDigestMirrorSet], in: management }
    where: minutesSince(policy.metadata.creationTimestamp) >= 10.0
  entry:
    each: 'has(policy.spec.imageDigestMirrors) ? policy.spec.imageDigestMirrors : policy.spec.repositoryDigestMirrors'
    where: >-
      entry.source.contains('/openshift-release-dev') && size(entry.mirrors) > 0
      && !deployment.env('OPENSHIFT_IMG_OVERRIDES').pairs().exists(pair, pair.key == entry.source)
    quote: entry.source
explains:
  - { kind: [HostedCluster, HostedControlPlane, NodePool], in: control-plane }
defects:
  - id: OCPBUGS-29466
    url: https://redhat.atlassian.net/browse/OCPBUGS-29466
    aliases: [OCPBUGS-32164, OCPBUGS-32471]
    component: hypershift-operator
    axis: operator
    fixes:
      - branch: main
        since: '4.16'
        date: 2024-04-12
        commit: 'aa8f8a8dd5'
        pr: 'https://github.com/openshift/hypershift/pull/3862'
      - branch: '4.15'
        date: 2024-04-19
        commit: '9a5ff31524'
        pr: 'https://github.com/openshift/hypershift/pull/3870'
      - branch: '4.14'
        date: 2024-04-29
        commit: 'ca38fa61a8'
        pr: 'https://github.com/openshift/hypershift/pull/3912'
  - id: OCPBUGS-29110
    url: https://redhat.atlassian.net/browse/OCPBUGS-29110
    aliases: [OCPBUGS-33117, OCPBUGS-33713]
    component: hypershift-operator
    axis: operator
    fixes:
      - branch: main
        since: '4.16'
        date: 2024-04-30
        commit: 'd3abe80482'
        pr: 'https://github.com/openshift/hypershift/pull/3933'
      - branch: '4.15'
        date: 2024-05-14
        commit: '33b30a411d'
        pr: 'https://github.com/openshift/hypershift/pull/3962'
      - branch: '4.14'
        date: 2024-05-21
        commit: '18a8490d2b'
        pr: 'https://github.com/openshift/hypershift/pull/4059'
links:
  - https://github.com/openshift/hypershift/blob/main/docs/content/how-to/disconnected/known-issues.md
source:
  - openshift/hypershift support/globalconfig/imagecontentsource.go
  - openshift/hypershift hypershift-operator/main.go
examples:
  - name: the policy is missing from the variable
    expect: match
    capturedAt: '2024-03-04T10:00:00Z'
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: ImageContentSourcePolicy
        metadata: { name: release, creationTimestamp: '2024-03-01T08:00:00Z' }
        spec:
          repositoryDigestMirrors:
            - { source: quay.io/openshift-release-dev/ocp-v4.0-art-dev, mirrors: [mirror.example.com/ocp] }
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: control-plane-operator }
        spec:
          template:
            spec:
              containers:
                - name: control-plane-operator
                  env:
                    - { name: OPENSHIFT_IMG_OVERRIDES, value: registry.redhat.io/redhat=mirror.example.com/ocp }
  - name: the policy was passed on
    expect: no-match
    capturedAt: '2024-03-04T10:00:00Z'
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: ImageContentSourcePolicy
        metadata: { name: release, creationTimestamp: '2024-03-01T08:00:00Z' }
        spec:
          repositoryDigestMirrors:
            - { source: quay.io/openshift-release-dev/ocp-v4.0-art-dev, mirrors: [mirror.example.com/ocp] }
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: control-plane-operator }
        spec:
          template:
            spec:
              containers:
                - name: control-plane-operator
                  env:
                    - name: OPENSHIFT_IMG_OVERRIDES
                      value: quay.io/openshift-release-dev/ocp-v4.0-art-dev=mirror.example.com/ocp
