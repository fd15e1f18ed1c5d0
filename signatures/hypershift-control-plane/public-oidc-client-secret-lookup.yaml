format: 1
id: public-oidc-client-secret-lookup
title: The config operator looks for the secret of an OIDC client that has none
severity: error
mode: recurring
confidence: confirmed
explanation: A public OIDC client has no client secret, but the hosted-cluster-config-operator tries to copy a Secret with an empty name, and every pass ends in an error.
remedy: |
  Move the hosted cluster to a release with the fix.
  The client is the entry without `clientSecret` under `spec.configuration.authentication.oidcProviders[].oidcClients` of the HostedCluster.
match:
  error:
    contains: 'failed to get OIDCClient secret : '
defects: [{ id: OCPBUGS-58149 }]
source: openshift/hypershift control-plane-operator/hostedclusterconfigoperator/controllers/resources/resources.go
examples:
  - name: the name is empty
    expect: match
    logs:
      clusters-demo/hosted-cluster-config-operator-6d5f7c9b8-x2k4q/hosted-cluster-config-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"resources","error":"failed to get OIDCClient secret : Secret \"\" not found"}
  - name: a named Secret is missing
    expect: no-match
    logs:
      clusters-demo/hosted-cluster-config-operator-6d5f7c9b8-x2k4q/hosted-cluster-config-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"resources","error":"failed to get OIDCClient secret console-client: Secret \"console-client\" not found"}
