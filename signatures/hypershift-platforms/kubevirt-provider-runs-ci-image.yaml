format: 1
id: kubevirt-provider-runs-ci-image
title: The KubeVirt CAPI provider runs an image from the CI registry
severity: info
role: note
mode: configuration
confidence: confirmed
explanation: The provider works now, but its image is a moving tag on registry.ci.openshift.org that may change or vanish. Fixed HyperShift operators have no default, and need the image to be named.
remedy: 'Name a supported image before upgrading the operator: `oc set env -n hypershift deployment/operator IMAGE_KUBEVIRT_CAPI_PROVIDER=IMAGE`'
match:
  deployment:
    object: { kind: Deployment, name: capi-provider, in: control-plane }
    where: deployment.?status.?readyReplicas.orValue(0.0) > 0.0
  provider:
    each: deployment.containers()
    where: provider.image.isUnder('registry.ci.openshift.org/ocp') && provider.image.contains('cluster-api-provider-kubevirt')
    quote: provider.image
defects: [{ id: OCPBUGS-32770 }]
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/internal/platform/kubevirt/kubevirt.go
examples:
  - name: the default image runs
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: KubeVirt } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: Deployment
        metadata: { name: capi-provider, namespace: clusters-demo }
        spec:
          template:
            spec:
              containers:
                - { name: manager, image: 'registry.ci.openshift.org/ocp/4.18:cluster-api-provider-kubevirt' }
        status: { readyReplicas: 1 }
  - name: an image was named
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: KubeVirt } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: Deployment
        metadata: { name: capi-provider, namespace: clusters-demo }
        spec:
          template:
            spec:
              containers:
                - { name: manager, image: 'registry.example.com/mce/cluster-api-provider-kubevirt:v2.9' }
        status: { readyReplicas: 1 }
