format: 1
id: credentials-requests-failing
title: The cloud credential operator cannot fulfil some credentials requests
severity: error
role: symptom
explanation: The operator only counts the failures here. The reason is in the conditions of each CredentialsRequest.
remedy: |
  Read them: `oc -n openshift-cloud-credential-operator get credentialsrequests -o yaml`
match:
  error:
    contains: credentials requests are failing to sync
source: openshift/cloud-credential-operator pkg/operator/credentialsrequest/status.go
examples:
  - name: two requests fail
    expect: match
    objects:
      - kind: ClusterOperator
        metadata: { name: cloud-credential }
        status:
          conditions:
            - type: Degraded
              status: 'True'
              reason: CredentialsFailing
              message: 2 of 6 credentials requests are failing to sync.
  - name: they are still being made
    expect: no-match
    objects:
      - kind: ClusterOperator
        metadata: { name: cloud-credential }
        status:
          conditions:
            - type: Progressing
              status: 'True'
              reason: Reconciling
              message: 4 of 6 credentials requests provisioned, 0 reporting errors.
