format: 1
id: ldap-user-search-wrong
title: The LDAP search for users has a wrong base or matches several entries
severity: error
explanation: >-
  A login needs exactly one entry under the base DN in the provider's URL. The base does not exist, or the attribute
  and filter fit more than one entry. The OAuth server asks for at most two, so "Size Limit Exceeded" means three or
  more, and no limit of the directory is at fault.
remedy: |
  Repeat the search from the provider's `url`: `ldapsearch -x -H URL -D BIND_DN -W -b BASE_DN '(ATTRIBUTE=USER)' dn`
  Correct the base, or use a unique attribute or a narrower filter, with `oc edit oauth cluster`.
match:
  error:
    contains: Error authenticating
    oneOf:
      - multiple entries found matching
      - LDAP Result Code 32
      - 'LDAP Result Code 4 '
source: openshift/oauth-server pkg/authenticator/password/ldappassword/ldap.go
examples:
  - name: two entries fit
    expect: match
    paste: |
      E0304 10:00:00.120000 1 login.go:171] Error authenticating "dev" with provider "corp": multiple entries found matching "dev"
  - name: the server is unreachable
    expect: no-match
    paste: |
      E0304 10:00:00.120000 1 login.go:171] Error authenticating "dev" with provider "corp": LDAP Result Code 200 "Network Error": EOF
  - name: three entries or more
    expect: match
    paste: 'E0304 10:00:00.120000 1 login.go:176] Error authenticating "kim" with provider "directory": LDAP Result Code 4 "Size Limit Exceeded": '
