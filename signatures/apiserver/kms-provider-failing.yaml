format: 1
id: kms-provider-failing
title: The API server cannot use its KMS provider
severity: critical
explanation: >-
  Secrets are encrypted through an external key service, and the API server's health check of it fails. The plug-in is
  down, its credentials lapsed, or the key was disabled or deleted.
remedy: |
  Read the log of the KMS plug-in that runs beside the API server, and `oc get --raw '/healthz?verbose'`
  Enable the key again or restore access to it. Do not switch to a new key while data is still encrypted with the old one.
match:
  error:
    oneOf:
      - section of the healthz check for KMS Provider
      - got unexpected healthz status
    # Brief bursts are normal, so in a full dump a log line must persist.
    where: error.minutes >= 2 || error.type != '' || error.pasted
explainedBy:
  - hosted-kms-key-unusable
source: kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/server/options/encryptionconfig/config.go
examples:
  - name: the key is disabled
    expect: match
    paste: |
      [-]kms-provider-0 failed: failed to perform encrypt section of the healthz check for KMS Provider vault, error: rpc error: code = Unknown desc = key is disabled
  - name: the check passes
    expect: no-match
    paste: |
      [+]kms-provider-0 ok
  - name: a KMS v2 plug-in says that it is unwell
    expect: match
    paste: '[-]kms-providers failed: kms-provider-0: kmsv2 Provider vault is not healthy, error: got unexpected healthz status: key disabled'
