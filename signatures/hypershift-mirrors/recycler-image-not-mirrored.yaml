format: 1
id: recycler-image-not-mirrored
title: Volume recycler pods cannot pull the fixed image quay.io/openshift/origin-tools:latest
severity: error
mode: recurring
confidence: confirmed
explanation: >-
  The hosted control plane's recycler template names a public image that is not part of the release, so a disconnected cluster
  has no copy. Released volumes with the Recycle policy are never cleaned for reuse.
remedy: |
  Move the hosted cluster to a release with the fix; edits to the recycler-config ConfigMap are reverted.
  In the guest, find the volumes that wait: `oc get pv | grep Recycle`
match:
  error:
    contains: quay.io/openshift/origin-tools:latest
    regex: 'Back-off pulling image|Failed to pull image|ErrImagePull|pinging container registry'
    where: error.name.contains('recycler') || error.text.contains('recycler')
confirm:
  - check: the recycler template names that image
    match:
      template:
        object: { kind: ConfigMap, name: recycler-config, in: control-plane }
        where: template.data.exists(key, template.data[key].contains('quay.io/openshift/origin-tools:latest'))
        quote: template.data['recycler-pod.yaml']
defects: [{ id: OCPBUGS-31398 }]
links:
  - https://github.com/openshift/hypershift/blob/main/docs/content/how-to/disconnected/known-issues.md
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/kcm/config.go
examples:
  - name: a recycler pod backs off
    expect: match
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: ConfigMap
        metadata: { namespace: clusters-demo, name: recycler-config }
        data:
          recycler-pod.yaml: |
            spec:
              containers:
              - name: recycler-container
                image: quay.io/openshift/origin-tools:latest
    guest:
      events:
        - kind: Pod
          namespace: openshift-infra
          name: recycler-for-nfs-1
          reason: BackOff
          message: Back-off pulling image "quay.io/openshift/origin-tools:latest"
    confidence: confirmed
  - name: another pod uses the same image
    expect: no-match
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: ConfigMap
        metadata: { namespace: clusters-demo, name: recycler-config }
        data:
          recycler-pod.yaml: |
            spec:
              containers:
              - name: recycler-container
                image: quay.io/openshift/origin-tools:latest
    guest:
      events:
        - kind: Pod
          namespace: openshift-infra
          name: toolbox
          reason: BackOff
          message: Back-off pulling image "quay.io/openshift/origin-tools:latest"
