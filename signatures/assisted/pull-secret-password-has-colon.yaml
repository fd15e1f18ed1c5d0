format: 1
id: pull-secret-password-has-colon
title: The assisted installer refuses the pull secret's entry for {{ error.registry }}
severity: error
confidence: possible
explanation: >-
  Each auth value must decode to user:password. Affected releases also refuse a correct one whose password has a colon in
  it.
remedy: |
  Count the colons without printing the value: `jq -r '.auths["{{ error.registry }}"].auth' pull-secret.json | base64 -d | tr -cd : | wc -c`
  With none, encode user:password again. With more than one, use another password or a release that has the fix.
match:
  error:
    contains: ['invalid pull secret: ', 'is not in ''user:password'' format']
    regex: '''auth'' for (?<registry>\S+) is not in'
defects: [{ id: OCPBUGS-31727 }]
source: openshift/assisted-service internal/cluster/validations/pull_secret_validation.go
examples:
  - name: the entry is refused
    expect: match
    paste: |
      invalid pull secret: 'auth' for mirror.example.com is not in 'user:password' format
  - name: the entry is not base64
    expect: no-match
    paste: |
      invalid pull secret: 'auth' fields of "mirror.example.com" are not base64-encoded
