format: 1
id: aws-role-trust-refused
title: An AWS role does not trust the service account that tries to assume it
severity: error
explanation: STS verified the token but refused the role. The role does not exist, or its trust policy names another OIDC provider, namespace or service account.
remedy: |
  Read the trust policy: `aws iam get-role --role-name ROLE --query Role.AssumeRolePolicyDocument`
  It must name the cluster's OIDC provider, with `sub` equal to `system:serviceaccount:NAMESPACE:NAME`.
match:
  error:
    contains: Not authorized to perform sts:AssumeRoleWithWebIdentity
explains: [hosted-aws-identity-provider-invalid]
links:
  - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/issues/748
keywords: [IRSA, ROSA]
examples:
  - name: a driver cannot assume its role
    expect: match
    events:
      - kind: PersistentVolumeClaim
        namespace: shop
        name: data
        reason: ProvisioningFailed
        message: |-
          failed to provision volume with StorageClass "gp3-csi": WebIdentityErr: failed to retrieve credentials
          caused by: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity
  - name: STS is unreachable
    expect: no-match
    paste: 'WebIdentityErr: failed to retrieve credentials caused by: RequestError: send request failed'
