format: 1
id: init-containers-ignore-registry-overrides
title: Init containers of the control plane ignore --registry-overrides and use {{ override.key }}
severity: error
mode: configuration
confidence: confirmed
explanation: >-
  The control plane operator rewrites the main containers' images but leaves some init containers at the source registry. Where
  that registry is blocked, or a policy forbids it, those pods cannot start.
remedy: |
  Move the hosted cluster to a release with the fix; edits to the workloads are reverted.
  Until then, keep {{ override.key }} reachable from the management nodes.
  List the images: `oc get deploy,sts -n {{ cluster.controlPlaneNamespace }} -o custom-columns='NAME:.metadata.name,INIT:.spec.template.spec.initContainers[*].image'`
match:
  operator:
    object: { kind: Deployment, name: control-plane-operator, in: control-plane }
    quote: operator.flag('registry-overrides')
  override:
    each: operator.flag('registry-overrides').pairs()
  hosted:
    object: { kind: HostedCluster, in: control-plane }
  workload:
    object: { kind: [Deployment, StatefulSet], in: control-plane }
    where: workload.containers().exists(main, main.image.isUnder(override.value))
  init:
    each: workload.initContainers()
    # The release image, a pinned control plane operator image and images set by annotation are rightly left alone.
    where: >-
      init.image.isUnder(override.key) && !init.image.isUnder(override.value)
      && init.name != 'prepare-payload' && init.image != hosted.?spec.?release.?image.orValue('')
      && init.image != operator.containers()[0].image
      && !hosted.metadata.?annotations.orValue({}).exists(key, key.contains('image') && hosted.metadata.annotations[key].contains(init.image))
    quote: init.image
subject: workload
evidence: [init, operator]
defects:
  - id: OCPBUGS-85585
    aliases: [OCPBUGS-94170, OCPBUGS-94179]
    fixes:
      - { branch: '4.22', date: 2026-08-03, commit: 11cafa32e3, pr: 'https://github.com/openshift/hypershift/pull/8877' }
      - { branch: '4.21', date: 2026-08-06, commit: 04c25e5db2, pr: 'https://github.com/openshift/hypershift/pull/8879' }
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/imageprovider/imageprovider.go
examples:
  - name: the prober is left at the source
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
                  image: mirror.example.com/ocp@sha256:5e6f7a8b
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
                - { name: kube-scheduler, image: 'mirror.example.com/ocp@sha256:9c0d1e2f' }
    binds: { override.key: quay.io/openshift-release-dev/ocp-v4.0-art-dev }
  - name: the prober is rewritten too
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
                  image: mirror.example.com/ocp@sha256:5e6f7a8b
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
  - name: the image is set by annotation
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata:
          namespace: clusters
          name: demo
          annotations:
            hypershift.openshift.io/control-plane-operator-image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b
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
                - { name: kube-scheduler, image: 'mirror.example.com/ocp@sha256:9c0d1e2f' }
