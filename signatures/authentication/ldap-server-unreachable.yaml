format: 1
id: ldap-server-unreachable
title: The LDAP server cannot be reached, or its certificate is refused
severity: error
mode: recurring
explanation: >-
  The connection to the directory fails before any bind. The end of the message says whether DNS, a firewall or TLS is
  at fault.
remedy: |
  Check the provider's `url`, `insecure` and `ca`: `oc get oauth cluster -o yaml`
  Test from a control plane node: `openssl s_client -connect HOST:636`. For an x509 error, put the directory's CA chain in the provider's ConfigMap under `ca.crt`.
match:
  error:
    contains:
      - LDAP Result Code 200
      - Network Error
source:
  - openshift/oauth-server vendor/github.com/go-ldap/ldap/v3/error.go
  - openshift/oauth-server pkg/server/login/login.go
examples:
  - name: the port is blocked
    expect: match
    paste: |
      E0304 10:00:00.120000 1 login.go:171] Error authenticating "dev" with provider "corp": LDAP Result Code 200 "Network Error": dial tcp 192.0.2.50:636: i/o timeout
  - name: the server answers with a refusal
    expect: no-match
    paste: |
      E0304 10:00:00.120000 1 login.go:171] Error authenticating "dev" with provider "corp": LDAP Result Code 49 "Invalid Credentials":
