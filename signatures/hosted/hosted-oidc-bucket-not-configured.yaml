format: 1
id: hosted-oidc-bucket-not-configured
title: The HyperShift operator has no S3 bucket for OIDC documents
severity: error
explanation: An AWS hosted cluster needs its token issuer published in a public bucket, and the operator was installed without one. None of the cluster's components can assume its role.
remedy: |
  Reinstall the operator with `--oidc-storage-provider-s3-bucket-name`, `--oidc-storage-provider-s3-region` and `--oidc-storage-provider-s3-credentials`.
  With multicluster engine, create the Secret `hypershift-operator-oidc-provider-s3-credentials` in the managed cluster's namespace, with the keys `bucket`, `region` and `credentials`.
match:
  error:
    contains: configured with a S3 bucket or credentials
explains: [aws-oidc-provider-unusable, hosted-aws-identity-provider-invalid]
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
examples:
  - name: no bucket was given
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidOIDCConfiguration
              status: 'False'
              reason: OIDCConfigurationInvalid
              message: hypershift wasn't configured with a S3 bucket or credentials, this makes it unable to set up OIDC for AWS clusters.
  - name: the bucket refuses the upload
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidOIDCConfiguration
              status: 'False'
              reason: OIDCConfigurationInvalid
              message: 'failed to upload /.well-known/openid-configuration to the demo-oidc s3 bucket: aws returned an error: AccessDenied'
