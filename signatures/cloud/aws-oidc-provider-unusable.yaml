format: 1
id: aws-oidc-provider-unusable
title: AWS cannot verify the cluster's service account tokens
severity: critical
explanation: STS has no OIDC provider for the cluster's issuer, or cannot fetch the issuer's keys. The provider or its bucket was deleted or made private, or the signing key changed. Every component that assumes a role fails.
remedy: |
  Read the issuer: `oc get authentication.config cluster -o jsonpath='{.spec.serviceAccountIssuer}'`, or `spec.issuerURL` of a HostedCluster.
  Check that it is registered, with `aws iam list-open-id-connect-providers`, and public, with `curl ISSUER/.well-known/openid-configuration`.
  Restore whichever is missing, with the audiences `openshift` and `sts.amazonaws.com`.
match:
  error:
    oneOf:
      - No OpenIDConnect provider found in your account
      - retrieve verification key from your identity provider
      - match configured thumbprint
      - 'InvalidIdentityToken: Incorrect token audience'
explains: [hosted-aws-identity-provider-invalid]
links:
  - https://github.com/kubernetes-sigs/aws-load-balancer-controller/issues/2315
keywords: [IRSA, ROSA, WebIdentityErr]
examples:
  - name: the provider was deleted
    expect: match
    paste: |
      WebIdentityErr: failed to retrieve credentials
      caused by: InvalidIdentityToken: No OpenIDConnect provider found in your account for https://oidc.example.com/demo
  - name: the keys are unreadable
    expect: match
    paste: "InvalidIdentityToken: Couldn't retrieve verification key from your identity provider, please reference AssumeRoleWithWebIdentity documentation for requirements"
  - name: the token is valid but not trusted
    expect: no-match
    paste: 'AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity'
