format: 1
id: aws-permission-denied
title: AWS denies an action that the cluster needs
severity: error
explanation: The credentials are valid, but no policy allows the action or one denies it. Roles often lack a permission that a newer release needs, or the organisation has added a service control policy.
remedy: |
  Take the role and action from the message. An encoded one needs `aws sts decode-authorization-message --encoded-message TEXT`.
  Allow the action in the role's policy. If the message names a service control policy or permissions boundary, that is what must change.
match:
  error:
    any:
      - contains: is not authorized to perform
        regex: is not authorized to perform:? [a-z0-9-]+:[A-Z]
      - contains: You are not authorized to perform this operation
explains: [credentials-requests-failing]
links:
  - https://github.com/openshift/hive/blob/02d6da1828c79a4af90dbda74998fad59ab69b2c/config/configmaps/install-log-regexes-configmap.yaml
keywords: [UnauthorizedOperation, AccessDenied, IAM, SCP]
examples:
  - name: a policy lacks the action
    expect: match
    paste: 'AccessDenied: User: arn:aws:sts::111122223333:assumed-role/demo-ingress/1 is not authorized to perform: route53:ChangeResourceRecordSets because no identity-based policy allows the route53:ChangeResourceRecordSets action'
  - name: EC2 refuses
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: failed to launch instance: error launching instance: You are not authorized to perform this operation. Encoded authorization failure message: EXAMPLE'
  - name: the role cannot be assumed at all
    expect: no-match
    paste: 'AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity'
