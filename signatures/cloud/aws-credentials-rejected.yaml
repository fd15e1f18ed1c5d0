format: 1
id: aws-credentials-rejected
title: AWS does not accept the access key
severity: error
explanation: The access key was deleted, deactivated or mistyped, or a temporary one has expired. EC2 gives the same answer when the caller's clock is more than a few minutes off.
remedy: |
  Try the key that the failing component or the installer uses: `aws sts get-caller-identity`
  If it fails, replace it. In a cluster in mint or passthrough mode, update `aws-creds` in `kube-system`, from which the others are made.
  If the key works, check the caller's clock: `chronyc tracking`
match:
  error:
    oneOf:
      - AWS was not able to validate the provided access credentials
      - The security token included in the request is invalid
      - The security token included in the request is expired
      - The AWS Access Key Id you provided does not exist
      - The request signature we calculated does not match the signature you provided
explains: [credentials-requests-failing]
links:
  - https://github.com/openshift/installer/issues/1349
keywords: [AuthFailure, InvalidClientTokenId]
examples:
  - name: EC2 rejects the key
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: failed to launch instance: error launching instance: AuthFailure: AWS was not able to validate the provided access credentials'
  - name: IAM rejects the key
    expect: match
    paste: 'InvalidClientTokenId: The security token included in the request is invalid.'
  - name: the key is valid but lacks a right
    expect: no-match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: failed to launch instance: error launching instance: UnauthorizedOperation: You are not authorized to perform this operation.'
  - name: a wrong secret key
    expect: match
    paste: 'error: SignatureDoesNotMatch: The request signature we calculated does not match the signature you provided. Check your AWS Secret Access Key and signing method.'
