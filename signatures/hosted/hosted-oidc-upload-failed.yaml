format: 1
id: hosted-oidc-upload-failed
title: The HyperShift operator cannot write to the OIDC bucket {{ error.bucket }}
severity: error
explanation: The bucket does not exist or is in another region, or the operator's credentials or the bucket's public access settings refuse the upload.
remedy: |
  Try the operator's credentials: `aws s3api head-bucket --bucket {{ error.bucket }}`
  Correct the operator's `--oidc-storage-provider-s3-*` settings, or give it `s3:PutObject` on the bucket.
match:
  error:
    contains: failed to upload /
    regex: failed to upload \S+ to the (?<bucket>\S+) s3 bucket
explains: [aws-oidc-provider-unusable, hosted-aws-identity-provider-invalid]
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
examples:
  - name: the upload is denied
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidOIDCConfiguration
              status: 'False'
              reason: OIDCConfigurationInvalid
              message: 'failed to upload /.well-known/openid-configuration to the demo-oidc s3 bucket: aws returned an error: AccessDenied'
    binds: { error.bucket: demo-oidc }
  - name: no bucket was given
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidOIDCConfiguration
              status: 'False'
              reason: OIDCConfigurationInvalid
              message: hypershift wasn't configured with a S3 bucket or credentials, this makes it unable to set up OIDC for AWS clusters.
