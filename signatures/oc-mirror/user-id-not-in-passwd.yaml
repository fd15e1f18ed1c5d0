format: 1
id: user-id-not-in-passwd
title: oc-mirror does not run under a user id that is not in /etc/passwd
severity: error
confidence: confirmed
explanation: It looks the user up to find the home directory, which fails in a container with an arbitrary id.
remedy: |
  Use an oc-mirror that has the fix, or run it as a user that the image knows.
match:
  error:
    contains: ['unable to determine the current user : ', unknown userid]
defects: [{ id: OCPBUGS-77141 }]
source: openshift/oc-mirror internal/pkg/registriesd/registriesd.go
examples:
  - name: an arbitrary id
    expect: match
    paste: |
      2026/03/04 10:00:00  [ERROR]  : unable to determine the current user : user: unknown userid 1000680000
  - name: another program
    expect: no-match
    paste: |
      error: user: unknown userid 1000680000
