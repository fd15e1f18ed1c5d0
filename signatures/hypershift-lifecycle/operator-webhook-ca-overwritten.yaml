format: 1
id: operator-webhook-ca-overwritten
title: The API server does not trust the HyperShift operator's webhook certificate
severity: critical
mode: recurring
explanation: >-
  The operator now issues its own webhook certificate, but an annotation left from earlier versions lets service-ca keep
  replacing the webhook's CA bundle. Writes to HostedClusters and NodePools are then refused.
remedy: |
  Look for the inject-cabundle annotation: `oc get mutatingwebhookconfiguration,validatingwebhookconfiguration hypershift.openshift.io -o yaml`
  Upgrade the HyperShift operator to a build with the fix, which removes it.
  Removing it by hand should also work: `oc annotate mutatingwebhookconfiguration,validatingwebhookconfiguration hypershift.openshift.io service.beta.openshift.io/inject-cabundle-`
match:
  error:
    contains: [failed calling webhook, 'x509: certificate signed by unknown authority']
    regex: 'failed calling webhook "(?:hostedclusters|nodepools)\.hypershift\.openshift\.io"'
  # Older operators rely on service-ca, so for them the annotation is right.
  versions:
    object: { kind: ConfigMap, namespace: hypershift, name: supported-versions }
    where: versions.data['supported-versions'].matches('"(4[.]2[2-9]|5[.][0-9]+)"')
confirm:
  - check: the webhook configuration still asks service-ca for its CA bundle
    collect: oc adm inspect mutatingwebhookconfiguration/hypershift.openshift.io
    match:
      webhook:
        object: { kind: MutatingWebhookConfiguration, name: hypershift.openshift.io }
        where: webhook.annotation('service.beta.openshift.io/inject-cabundle') != ''
        quote: webhook.metadata.annotations['service.beta.openshift.io/inject-cabundle']
explains:
  - { kind: [HostedCluster, HostedControlPlane, NodePool], in: control-plane }
defects: [{ id: OCPBUGS-85580 }]
source: openshift/hypershift hypershift-operator/controllers/webhookcerts/webhookcerts_controller.go
examples:
  - name: the annotation is still there
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2026-05-11T10:00:00Z","msg":"Reconciler error","controller":"hostedcluster","controllerKind":"HostedCluster","namespace":"clusters","name":"demo","error":"Internal error occurred: failed calling webhook \"hostedclusters.hypershift.openshift.io\": failed to call webhook: Post \"https://operator.hypershift.svc:443/mutate-hypershift-openshift-io-v1beta1-hostedcluster?timeout=15s\": tls: failed to verify certificate: x509: certificate signed by unknown authority"}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: ConfigMap
        metadata: { namespace: hypershift, name: supported-versions }
        data: { supported-versions: '{"versions":["4.22","4.21"]}' }
      - kind: MutatingWebhookConfiguration
        metadata:
          name: hypershift.openshift.io
          annotations: { service.beta.openshift.io/inject-cabundle: 'true' }
    confidence: likely
  - name: the webhook configuration was not collected
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2026-05-11T10:00:00Z","msg":"Reconciler error","controller":"hostedcluster","controllerKind":"HostedCluster","namespace":"clusters","name":"demo","error":"Internal error occurred: failed calling webhook \"hostedclusters.hypershift.openshift.io\": failed to call webhook: Post \"https://operator.hypershift.svc:443/mutate-hypershift-openshift-io-v1beta1-hostedcluster?timeout=15s\": tls: failed to verify certificate: x509: certificate signed by unknown authority"}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: ConfigMap
        metadata: { namespace: hypershift, name: supported-versions }
        data: { supported-versions: '{"versions":["4.22","4.21"]}' }
    confidence: possible
  - name: the annotation is gone
    expect: no-match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2026-05-11T10:00:00Z","msg":"Reconciler error","controller":"hostedcluster","controllerKind":"HostedCluster","namespace":"clusters","name":"demo","error":"Internal error occurred: failed calling webhook \"hostedclusters.hypershift.openshift.io\": failed to call webhook: Post \"https://operator.hypershift.svc:443/mutate-hypershift-openshift-io-v1beta1-hostedcluster?timeout=15s\": tls: failed to verify certificate: x509: certificate signed by unknown authority"}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: ConfigMap
        metadata: { namespace: hypershift, name: supported-versions }
        data: { supported-versions: '{"versions":["4.22","4.21"]}' }
      - { kind: MutatingWebhookConfiguration, metadata: { name: hypershift.openshift.io } }
  - name: the operator still uses service-ca
    expect: no-match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2026-05-11T10:00:00Z","msg":"Reconciler error","controller":"hostedcluster","controllerKind":"HostedCluster","namespace":"clusters","name":"demo","error":"Internal error occurred: failed calling webhook \"hostedclusters.hypershift.openshift.io\": failed to call webhook: Post \"https://operator.hypershift.svc:443/mutate-hypershift-openshift-io-v1beta1-hostedcluster?timeout=15s\": tls: failed to verify certificate: x509: certificate signed by unknown authority"}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: ConfigMap
        metadata: { namespace: hypershift, name: supported-versions }
        data: { supported-versions: '{"versions":["4.19","4.18"]}' }
      - kind: MutatingWebhookConfiguration
        metadata:
          name: hypershift.openshift.io
          annotations: { service.beta.openshift.io/inject-cabundle: 'true' }
