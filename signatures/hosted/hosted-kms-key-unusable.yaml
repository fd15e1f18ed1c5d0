format: 1
id: hosted-kms-key-unusable
title: The hosted control plane cannot use its etcd encryption key
severity: critical
explanation: The test encryption with the configured KMS key failed. The key is disabled or deleted, or the KMS identity may not use it, so the API server cannot read or write Secrets.
remedy: |
  Check the key in `spec.secretEncryption.kms`: `aws kms describe-key --key-id ARN` or `az keyvault key show --id URL`
  Enable that same key again and restore access to it. Another key cannot read the existing data.
match:
  error:
    condition: { type: [ValidAWSKMSConfig, ValidAzureKMSConfig], status: 'False' }
explainedBy: [aws-oidc-provider-unusable, hosted-aws-identity-provider-invalid]
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/hostedcontrolplane_controller.go
examples:
  - name: the role is refused
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidAWSKMSConfig
              status: 'False'
              reason: InvalidIAMRole
              message: 'failed to assume role web identity (arn:aws:iam::111122223333:role/demo-kms), code: AccessDenied'
  - name: KMS is not in use
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidAWSKMSConfig
              status: Unknown
              reason: StatusUnknown
              message: AWS KMS is not configured
