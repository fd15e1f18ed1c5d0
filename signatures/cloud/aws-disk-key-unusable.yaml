format: 1
id: aws-disk-key-unusable
title: AWS terminates new instances at launch, most likely over their disk encryption key
severity: error
explanation: EC2 gives this reason when it cannot create the encrypted root volume. The KMS key is disabled, or its policy does not let the machine controller's role use it.
remedy: |
  Find the key in the machine specification, or with `aws ec2 get-ebs-default-kms-key-id`.
  Check that it is enabled and that its policy gives the role `kms:CreateGrant`, `kms:Decrypt` and `kms:GenerateDataKeyWithoutPlaintext`.
match:
  error:
    oneOf: ['Client.InternalError: Client error on launch', Client.InvalidKMSKey.InvalidState]
links:
  - https://github.com/openshift/hive/blob/02d6da1828c79a4af90dbda74998fad59ab69b2c/config/configmaps/install-log-regexes-configmap.yaml
keywords: [KMS, EBS]
examples:
  - name: the instance dies at launch
    expect: match
    paste: "unexpected state 'shutting-down', wanted target 'running'. last error: Client.InternalError: Client error on launch"
  - name: someone shut it down
    expect: no-match
    paste: "unexpected state 'shutting-down', wanted target 'running'. last error: Client.UserInitiatedShutdown: User initiated shutdown"
