format: 1
id: fips-binary-built-for-other-rhel
title: A program does not run in FIPS mode, because it was built for another OpenSSL
severity: error
confidence: possible
explanation: >-
  In FIPS mode a Go program loads the host's OpenSSL, and one built for RHEL 8 cannot use that of RHEL 9. The oc of affected
  releases is such a program, but any other can fail like this.
remedy: |
  Use the build of the program that matches the host or image, such as oc.rhel9 on RHEL 9. Do not turn FIPS mode off for this.
match:
  error:
    contains: FIPS mode is enabled, but the required OpenSSL
defects: [{ id: OCPBUGS-23386 }]
source: openshift/oc images/cli-artifacts/Dockerfile.rhel
examples:
  - name: the program exits
    expect: match
    paste: |
      FIPS mode is enabled, but the required OpenSSL backend is unavailable
  - name: FIPS mode is only reported
    expect: no-match
    paste: |
      FIPS mode is enabled.
