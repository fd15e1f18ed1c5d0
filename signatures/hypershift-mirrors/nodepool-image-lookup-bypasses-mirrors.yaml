format: 1
id: nodepool-image-lookup-bypasses-mirrors
title: The NodePool controller fails to read image metadata at the source registry, not its mirror
severity: error
mode: recurring
confidence: possible
explanation: >-
  The image has a mirror and the HostedCluster reconciles, but NodePool reconciles go to the source registry and fail, so
  pools neither scale nor update. Operators from before June 2024 give that controller no mirror list; with a newer one,
  suspect a mirror that lacks the image.
remedy: |
  Check that the hosted cluster's pull secret can read the image from the mirror: `oc image info -a PULL_SECRET MIRRORED_IMAGE`
  If it can, upgrade the HyperShift operator to a build with the fix.
match:
  error:
    contains: 'failed to look up image metadata for '
    regex: 'failed to look up image metadata for (?<image>\S+): .*(?:unauthorized|not authorized|no such host|server misbehaving|i/o timeout|connection refused|network is unreachable|no route to host|x509: )'
    where: error.kind == 'NodePool'
  mirrors:
    object: { kind: Deployment, name: control-plane-operator, in: control-plane }
    where: mirrors.env('OPENSHIFT_IMG_OVERRIDES').pairs().exists(pair, error.image.isUnder(pair.key))
    quote: mirrors.env('OPENSHIFT_IMG_OVERRIDES')
unless:
  - check: the HostedCluster fails on the same look-up
    match:
      hosted:
        object: { kind: HostedCluster, in: control-plane }
        where: hosted.condition('ReconciliationSucceeded').message.contains('failed to look up image metadata')
explains:
  - { kind: [NodePool, HostedCluster], in: control-plane }
defects: [{ id: OCPBUGS-34734 }]
source:
  - openshift/hypershift hypershift-operator/controllers/nodepool/nodepool_controller.go
  - openshift/hypershift hypershift-operator/main.go
examples:
  - name: only the pool asks the source
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2024-05-28T10:00:00Z","msg":"Reconciler error","controller":"nodepool","controllerKind":"NodePool","namespace":"clusters","name":"workers","error":"failed to look up image metadata for quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b: failed to obtain root manifest for quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b: dial tcp: lookup quay.io on 192.0.2.10:53: no such host"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        status: { conditions: [{ type: ReconciliationSucceeded, status: 'True' }] }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo }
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
  - name: the image has no mirror
    expect: no-match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2024-05-28T10:00:00Z","msg":"Reconciler error","controller":"nodepool","controllerKind":"NodePool","namespace":"clusters","name":"workers","error":"failed to look up image metadata for quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b: failed to obtain root manifest for quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b: dial tcp: lookup quay.io on 192.0.2.10:53: no such host"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        status: { conditions: [{ type: ReconciliationSucceeded, status: 'True' }] }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo }
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: control-plane-operator }
        spec:
          template:
            spec:
              containers:
                - name: control-plane-operator
                  env:
                    - { name: OPENSHIFT_IMG_OVERRIDES, value: registry.redhat.io/redhat=mirror.example.com/ocp }
  - name: the registry has an outage
    expect: no-match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2024-05-28T10:00:00Z","msg":"Reconciler error","controller":"nodepool","controllerKind":"NodePool","namespace":"clusters","name":"workers","error":"failed to look up image metadata for quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b: failed to obtain root manifest for quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b: received unexpected HTTP status: 502 Bad Gateway"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        status: { conditions: [{ type: ReconciliationSucceeded, status: 'True' }] }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo }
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
