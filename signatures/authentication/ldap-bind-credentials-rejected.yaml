format: 1
id: ldap-bind-credentials-rejected
title: The LDAP server rejects the bind account, so nobody can log in through it
severity: error
mode: recurring
explanation: >-
  The OAuth server binds as `bindDN` to search for users, and the directory refuses that account. Its password was
  changed or has expired, or the account is locked.
remedy: |
  Test the account: `ldapsearch -x -H URL -D BIND_DN -W -b BASE_DN -s base`
  Put the current password in the provider's Secret: `oc set data secret/NAME -n openshift-config --from-file=bindPassword=FILE`
match:
  error:
    contains: LDAP Result Code 49
    regex: 'for search phase|Error authenticating|could not bind'
source: openshift/oauth-server pkg/authenticator/password/ldappassword/ldap.go
keywords: [Invalid Credentials, Active Directory]
examples:
  - name: the bind password changed
    expect: match
    paste: |
      E0304 10:00:00.120000 1 ldap.go:128] error binding to cn=openshift,dc=example,dc=com for search phase: LDAP Result Code 49 "Invalid Credentials":
  - name: a user mistypes a password
    expect: no-match
    paste: |
      I0304 10:00:00.120000 1 ldap.go:175] error binding password for "uid=dev,dc=example,dc=com": LDAP Result Code 49 "Invalid Credentials":
