format: 1
id: repository-registry-override-not-applied
title: The registry override for the repository {{ override.key }} rewrites no image
severity: error
mode: configuration
explanation: >-
  For three days in June 2026 an override matched only where a slash followed its source, so one that names a whole repository
  missed every reference by digest or tag. The control plane still pulls from the source registry.
remedy: |
  Upgrade the HyperShift operator, and a hosted release built in those days, to builds with the fix.
  A source that ends at the registry or namespace should also work, if the mirror keeps the repository names: `oc edit deployment/operator -n hypershift`
match:
  operator:
    object: { kind: Deployment, name: control-plane-operator, in: control-plane }
    quote: operator.flag('registry-overrides')
  override:
    each: operator.flag('registry-overrides').pairs()
    where: override.key.contains('/')
  rewritten:
    object: { kind: Deployment, in: control-plane }
    where: rewritten.containers().exists(main, main.image.isUnder(override.value))
    absent: true
  hosted:
    object: { kind: HostedCluster, in: control-plane }
  container:
    each: operator.containers()
    where: >-
      (container.image.startsWith(override.key + '@') || container.image.startsWith(override.key + ':'))
      && !hosted.metadata.?annotations.orValue({}).exists(key, key.contains('image') && hosted.metadata.annotations[key].contains(container.image))
    quote: container.image
evidence: [container, operator]
defects:
  - id: OCPBUGS-92034
    aliases: [OCPBUGS-94170, OCPBUGS-94179]
    component: hypershift-operator
    axis: operator
    introduced: { date: 2026-06-22 }
    fixes:
      - { branch: '4.22', date: 2026-08-03, commit: 11cafa32e3, pr: 'https://github.com/openshift/hypershift/pull/8877' }
      - { branch: '4.21', date: 2026-08-06, commit: 04c25e5db2, pr: 'https://github.com/openshift/hypershift/pull/8879' }
source: openshift/hypershift support/util/registryoverride/registryoverride.go
examples:
  - name: nothing is rewritten
    expect: match
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: control-plane-operator }
        spec:
          template:
            spec:
              containers:
                - name: control-plane-operator
                  image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b
                  args:
                    - run
                    - --registry-overrides=quay.io/openshift-release-dev/ocp-v4.0-art-dev=mirror.example.com/ocp
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: kube-scheduler }
        spec:
          template:
            spec:
              initContainers:
                - name: availability-prober
                  image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b
              containers:
                - { name: kube-scheduler, image: 'quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:9c0d1e2f' }
  - name: other workloads are rewritten
    expect: no-match
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: control-plane-operator }
        spec:
          template:
            spec:
              containers:
                - name: control-plane-operator
                  image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b
                  args:
                    - run
                    - --registry-overrides=quay.io/openshift-release-dev/ocp-v4.0-art-dev=mirror.example.com/ocp
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: kube-scheduler }
        spec:
          template:
            spec:
              initContainers:
                - { name: availability-prober, image: 'mirror.example.com/ocp@sha256:5e6f7a8b' }
              containers:
                - { name: kube-scheduler, image: 'mirror.example.com/ocp@sha256:9c0d1e2f' }
  - name: the source is mistyped
    expect: no-match
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: control-plane-operator }
        spec:
          template:
            spec:
              containers:
                - name: control-plane-operator
                  image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b
                  args:
                    - run
                    - --registry-overrides=quay.io/openshift-release-dev/ocp-v4-art-dev=mirror.example.com/ocp
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: kube-scheduler }
        spec:
          template:
            spec:
              initContainers:
                - name: availability-prober
                  image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b
              containers:
                - { name: kube-scheduler, image: 'quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:9c0d1e2f' }
