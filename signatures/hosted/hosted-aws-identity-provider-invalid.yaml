format: 1
id: hosted-aws-identity-provider-invalid
title: The hosted control plane cannot assume its AWS role
severity: error
explanation: The control plane operator's test call to AWS failed while it exchanged its token. The OIDC provider, its published documents or the role was deleted or changed.
remedy: |
  Read AWS's reason: `oc -n {{ cluster.controlPlaneNamespace }} logs deploy/control-plane-operator | grep -i identity`
  Check the OIDC provider for `spec.issuerURL` and the roles in `spec.platform.aws.rolesRef`.
match:
  error:
    condition: { type: ValidAWSIdentityProvider, status: 'False' }
source: openshift/hypershift control-plane-operator/controllers/healthcheck/aws.go
keywords: [WebIdentityErr, STS, ROSA]
examples:
  - name: the exchange fails
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidAWSIdentityProvider
              status: 'False'
              reason: InvalidIdentityProvider
              message: WebIdentityErr
  - name: it cannot be tested yet
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidAWSIdentityProvider
              status: Unknown
              reason: StatusUnknown
              message: Cannot validate AWS identity provider while KubeAPIServer is not available
