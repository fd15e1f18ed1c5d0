format: 1
id: cloud-root-credentials-insufficient
title: The cluster's root cloud credentials are missing or too weak
severity: error
explanation: The cloud credential operator makes each component's credentials from one Secret in `kube-system`. That Secret is gone, or lacks the rights to mint or pass on what is requested.
remedy: |
  See which requests fail: `oc -n openshift-cloud-credential-operator get credentialsrequests -o yaml`
  Restore the root Secret, such as `aws-creds`, with an account that has the permissions which this release requires.
match:
  error:
    oneOf:
      - cloud credentials insufficient to satisfy credentials request
      - cloud creds are insufficient to satisfy CredentialsRequest
      - root creds are not sufficient
      - unable to fetch root cloud cred secret
explains: [credentials-requests-failing]
explainedBy:
  - aws-credentials-rejected
  - azure-client-secret-rejected
  - gcp-key-rejected
source:
  - openshift/cloud-credential-operator pkg/aws/actuator/actuator.go
  - openshift/cloud-credential-operator pkg/operator/credentialsrequest/credentialsrequest_controller.go
keywords: [CCO]
examples:
  - name: the root account is too weak
    expect: match
    objects:
      - kind: CredentialsRequest
        metadata: { name: openshift-ingress, namespace: openshift-cloud-credential-operator }
        status:
          conditions:
            - type: InsufficientCloudCreds
              status: 'True'
              reason: CloudCredsInsufficient
              message: cloud creds are insufficient to satisfy CredentialsRequest
  - name: the rights are enough
    expect: no-match
    paste: cloud credentials sufficient for minting or passthrough
