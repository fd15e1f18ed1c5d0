format: 1
id: aws-deletion-blocked-without-oidc-provider
title: Deletion is stuck on the default security group because the OIDC provider is gone
severity: error
mode: recurring
confidence: confirmed
explanation: The cluster's OIDC provider was removed from IAM first, so the operator has no credentials left to delete its security group. It retries forever instead of giving up.
remedy: |
  Check that the provider is missing: `aws iam list-open-id-connect-providers`
  Recreating it, with its discovery documents, should let the deletion finish (not tried). Remove it again afterwards.
match:
  error:
    contains: [failed to delete AWS default security group, InvalidIdentityToken]
confirm:
  - check: the cluster is being deleted
    match:
      hosted:
        object: { kind: [HostedControlPlane, HostedCluster] }
        where: has(hosted.metadata.deletionTimestamp)
        quote: hosted.metadata.deletionTimestamp
defects: [{ id: OCPBUGS-91511 }]
explains:
  - { kind: [HostedCluster, HostedControlPlane] }
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/hostedcontrolplane_controller.go
examples:
  - name: the token is not accepted
    expect: match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","error":"failed to delete AWS default security group: WebIdentityErr: failed to retrieve credentials: InvalidIdentityToken: No OpenIDConnect provider found in your account"}
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters, deletionTimestamp: '2026-01-05T08:00:00Z' }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.20.3 } } }
  - name: the request is throttled
    expect: no-match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","error":"failed to delete AWS default security group: RequestLimitExceeded: Request limit exceeded"}
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters, deletionTimestamp: '2026-01-05T08:00:00Z' }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.20.3 } } }
