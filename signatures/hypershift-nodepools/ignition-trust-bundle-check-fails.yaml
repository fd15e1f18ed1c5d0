format: 1
id: ignition-trust-bundle-check-fails
title: The ignition server rejects the merged trust bundle and generates no payload
severity: critical
mode: recurring
confidence: confirmed
explanation: >-
  Where the proxy's CA is merged with an additional trust bundle, the ignition server compares the merged bundle with
  only one of its parts. The check can never pass, so new machines get no ignition and do not join.
remedy: |
  Move the hosted cluster to a release with the fix; upgrading the HyperShift operator does not help.
  Then check that ValidGeneratedPayload turns True: `oc describe nodepools.hypershift.openshift.io -n {{ cluster.namespace }}`
match:
  error:
    contains: machine-config-server configmap does not contain all additionalTrustBundles
confirm:
  - check: the cluster has both an additional trust bundle and a proxy CA
    optional: true
    match:
      hosted:
        object: { kind: HostedCluster, in: control-plane }
        where: has(hosted.spec.additionalTrustBundle) && hosted.spec.?configuration.?proxy.?trustedCA.?name.orValue('') != ''
        quote: hosted.spec.configuration.proxy.trustedCA.name
recovered:
  contains: IgnitionProvider generated payload
explains:
  - ignition-token-unknown
  - { kind: [NodePool, MachineDeployment, MachineSet, Machine, HostedCluster], in: control-plane }
defects:
  - id: OCPBUGS-45511
    introduced: { branch: '4.18', date: 2024-08-22 }
source: openshift/hypershift ignition-server/controllers/local_ignitionprovider.go
examples:
  - name: both bundles are set
    expect: match
    logs:
      clusters-demo/ignition-server-5d8c7b9f4-q7w2n/ignition-server: |
        {"level":"error","ts":"2024-12-02T10:00:00Z","msg":"Reconciler error","controller":"secret","controllerKind":"Secret","namespace":"clusters-demo","name":"token-workers-1a2b3c4d","error":"error getting ignition payload: user-ca-bundle-config.yaml in machine-config-server configmap does not contain all additionalTrustBundles"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec:
          additionalTrustBundle: { name: registry-ca }
          configuration: { proxy: { trustedCA: { name: proxy-ca } } }
    confidence: confirmed
  - name: a fixed build waits for the merged bundle
    expect: no-match
    paste: 'error getting ignition payload: user-ca-bundle-config.yaml in machine-config-server configmap does not contain the same ca-bundle.crt value as in trusted-ca-bundle-managed'
