format: 1
id: rbac-grant-exceeds-own-rights
title: '{{ error.user }} may not grant rights that it does not hold itself'
severity: error
explanation: >-
  The API server refuses a Role or binding that holds more than its author does. When the author is an operator, its own
  Role is usually from an older version than its image.
remedy: |
  Compare the rules at the end of the message with what it holds: `oc auth can-i --list --as={{ error.user }}`
  Bring its Role up to date by upgrading or reinstalling what manages it; for a hosted control plane that is the HyperShift operator.
match:
  error:
    contains: attempting to grant RBAC permissions not currently held
    regex: 'user "(?<user>[^"]+)"'
source: kubernetes/kubernetes pkg/registry/rbac/validation/rule.go
examples:
  - name: an operator's grant is refused
    expect: match
    binds: { error.user: 'system:serviceaccount:shop:operator' }
    paste: 'roles.rbac.authorization.k8s.io "cart" is forbidden: user "system:serviceaccount:shop:operator" (groups=["system:authenticated"]) is attempting to grant RBAC permissions not currently held:'
  - name: a plain missing permission
    expect: no-match
    paste: 'roles.rbac.authorization.k8s.io is forbidden: User "dev" cannot create resource "roles"'
