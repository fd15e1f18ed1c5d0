format: 1
id: kubevirt-provider-ci-image-not-pulled
title: The KubeVirt CAPI provider's default image cannot be pulled from the CI registry
severity: critical
mode: configuration
confidence: confirmed
explanation: Without an explicit setting, this HyperShift operator runs the provider from registry.ci.openshift.org, which is neither mirrored nor meant for production. With no provider, no VMs are created.
remedy: |
  Name an image that can be pulled: `oc annotate hostedcluster -n {{ cluster.namespace }} {{ cluster.name }} hypershift.openshift.io/capi-provider-kubevirt-image=IMAGE`
  Or for all clusters: `oc set env -n hypershift deployment/operator IMAGE_KUBEVIRT_CAPI_PROVIDER=IMAGE`
match:
  pull:
    condition: { kind: Pod, name: 'capi-provider-*', type: Waiting, reason: [ImagePullBackOff, ErrImagePull] }
  pod:
    object: { kind: Pod, namespace: '{{ pull.namespace }}', name: '{{ pull.name }}' }
  provider:
    each: pod.containers()
    where: provider.name == pull.container && provider.image.isUnder('registry.ci.openshift.org/ocp') && provider.image.contains('cluster-api-provider-kubevirt')
    quote: provider.image
evidence: [provider, pull]
defects: [{ id: OCPBUGS-32770 }]
explains:
  - { kind: [Deployment, Pod], name: 'capi-provider*', in: control-plane }
  - { kind: [NodePool, MachineDeployment, MachineSet, Machine, KubevirtMachine], in: control-plane }
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/internal/platform/kubevirt/kubevirt.go
examples:
  - name: the pull fails
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: KubeVirt } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: Pod
        metadata: { name: capi-provider-7c9d-b2x4z, namespace: clusters-demo }
        spec:
          containers:
            - { name: manager, image: 'registry.ci.openshift.org/ocp/4.18:cluster-api-provider-kubevirt' }
        status:
          containerStatuses:
            - { name: manager, state: { waiting: { reason: ImagePullBackOff, message: Back-off pulling image } } }
  - name: the image was pulled
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: KubeVirt } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: Pod
        metadata: { name: capi-provider-7c9d-b2x4z, namespace: clusters-demo }
        spec:
          containers:
            - { name: manager, image: 'registry.ci.openshift.org/ocp/4.18:cluster-api-provider-kubevirt' }
        status:
          containerStatuses:
            - { name: manager, state: { running: {} } }
