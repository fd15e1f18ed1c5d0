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
  See which kinds of mirror object the management cluster has: `oc get imagecontentsourcepolicy,imagedigestmirrorset`
  If there is only one kind, make the operator read the mirrors again: `oc rollout restart deployment/operator -n hypershift`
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
defects: [{ id: OCPBUGS-29466 }, { id: OCPBUGS-29110 }]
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
