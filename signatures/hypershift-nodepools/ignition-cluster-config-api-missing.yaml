format: 1
id: ignition-cluster-config-api-missing
title: The ignition server needs a cluster-config-api image that NodePools before 4.15 lack
severity: error
mode: recurring
confidence: confirmed
explanation: >-
  This ignition server looks for the cluster-config-api image in every NodePool's release, but that image first shipped in
  4.15. A pool of 4.14 or older gets no ignition payload and no new nodes.
remedy: |
  Move the hosted cluster to a release with the fix, or the NodePool to 4.15 or later.
  Find the older pools: `oc get nodepools.hypershift.openshift.io -n {{ cluster.namespace }} -o custom-columns=NAME:.metadata.name,RELEASE:.spec.release.image`
match:
  error:
    contains: release image does not contain cluster-config-api
confirm:
  - check: a NodePool uses another release than the control plane
    optional: true
    match:
      hosted:
        object: { kind: HostedCluster, in: control-plane }
      pool:
        object: { kind: NodePool, in: control-plane }
        where: pool.spec.release.image != hosted.spec.release.image
        quote: pool.spec.release.image
explains:
  - ignition-token-unknown
  - { kind: [NodePool, MachineDeployment, MachineSet, Machine, HostedCluster], in: control-plane }
defects:
  - id: OCPBUGS-30242
    introduced: { branch: '4.15' }
    fixes:
      - { branch: main, since: '4.16', date: 2024-03-07, commit: e41c8b6acf, pr: 'https://github.com/openshift/hypershift/pull/3685' }
links:
  - https://github.com/openshift/hypershift/pull/3727
source: openshift/hypershift ignition-server/controllers/local_ignitionprovider.go
examples:
  - name: a 4.14 pool under a 4.15 control plane
    expect: match
    logs:
      clusters-demo/ignition-server-5d8c7b9f4-q7w2n/ignition-server: |
        {"level":"error","ts":"2024-03-05T10:00:00Z","msg":"Reconciler error","controller":"secret","controllerKind":"Secret","namespace":"clusters-demo","name":"token-workers-1a2b3c4d","error":"error getting ignition payload: failed to download binaries: release image does not contain cluster-config-api (images: map[cli:quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:1f2e])"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { release: { image: 'quay.io/openshift-release-dev/ocp-release:4.15.0-x86_64' } }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec:
          clusterName: demo
          release: { image: 'quay.io/openshift-release-dev/ocp-release:4.14.12-x86_64' }
    confidence: confirmed
  - name: another image is missing from the release
    expect: no-match
    paste: 'error getting ignition payload: release image does not contain machine-config-operator (images: map[])'
