format: 1
id: ignition-rhel9-binaries-missing
title: The ignition server cannot find RHEL 9 machine-config binaries in an older NodePool release
severity: error
mode: recurring
explanation: >-
  An ignition server built on RHEL 9 asks the NodePool's machine-config-operator image for binaries ending in .rhel9. Older
  releases do not ship them, so that pool gets no ignition payload and no new nodes.
remedy: |
  Move the hosted cluster to a release with the fix.
  Updating the NodePool within its minor should also work; compare the releases with `oc get hostedclusters,nodepools.hypershift.openshift.io -n {{ cluster.namespace }}`
match:
  error:
    contains: ['failed to download binaries: ', 'failed to extract image file: ', file not found]
confirm:
  - check: a NodePool uses another release than the control plane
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
  - id: OCPBUGS-38794
    introduced: { branch: '4.15', date: 2024-07-18 }
source:
  - openshift/hypershift ignition-server/controllers/local_ignitionprovider.go
  - openshift/hypershift support/releaseinfo/registryclient/client.go
examples:
  - name: a 4.14 pool under a 4.16 control plane
    expect: match
    logs:
      clusters-demo/ignition-server-5d8c7b9f4-q7w2n/ignition-server: |
        {"level":"error","ts":"2024-08-20T10:00:00Z","msg":"Reconciler error","controller":"secret","controllerKind":"Secret","namespace":"clusters-demo","name":"token-workers-1a2b3c4d","error":"error getting ignition payload: failed to download binaries: failed to extract image file: failed to extract image file: file not found"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { release: { image: 'quay.io/openshift-release-dev/ocp-release:4.16.7-x86_64' } }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec:
          clusterName: demo
          release: { image: 'quay.io/openshift-release-dev/ocp-release:4.14.10-x86_64' }
    confidence: likely
  - name: the message alone
    expect: match
    paste: 'error getting ignition payload: failed to download binaries: failed to extract image file: failed to extract image file: file not found'
    confidence: possible
  - name: the pool runs the release of the control plane
    expect: no-match
    logs:
      clusters-demo/ignition-server-5d8c7b9f4-q7w2n/ignition-server: |
        {"level":"error","ts":"2024-08-20T10:00:00Z","msg":"Reconciler error","controller":"secret","controllerKind":"Secret","namespace":"clusters-demo","name":"token-workers-1a2b3c4d","error":"error getting ignition payload: failed to download binaries: failed to extract image file: failed to extract image file: file not found"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { release: { image: 'quay.io/openshift-release-dev/ocp-release:4.16.7-x86_64' } }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo, release: { image: 'quay.io/openshift-release-dev/ocp-release:4.16.7-x86_64' } }
  - name: the download is cut short
    expect: no-match
    paste: 'error getting ignition payload: failed to download binaries: failed to extract image file: unexpected EOF'
