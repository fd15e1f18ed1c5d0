format: 1
id: service-account-lacks-permission
title: The service account {{ error.home }}/{{ error.account }} lacks a permission that it needs
severity: error
explanation: >-
  RBAC refuses its requests for {{ error.resource }}. A role or binding is missing, names another namespace, or is
  older than the program that uses it.
remedy: |
  See what it may do: `oc auth can-i --list --as=system:serviceaccount:{{ error.home }}:{{ error.account }} -n {{ error.within != '' ? error.within : error.home }}`
  Apply the roles and bindings that ship with this version of the program, or grant only the verb and resource in the error.
match:
  error:
    contains:
      - 'is forbidden: User'
      - 'system:serviceaccount:'
    excludes:
      - 'clusterrole.rbac.authorization.k8s.io "system:'
      - localhost-recovery-client
    regex: User "system:serviceaccount:(?<home>[^:"]+):(?<account>[^"]+)" cannot (?<verb>\w+) (?:resource ")?(?<resource>[\w./-]+)(?:" in API group "[^"]*" in the namespace "(?<within>[^"]+)")?
    # Platform components are refused for a moment whenever an API server starts, and some for ever without harm.
    where: error.type != '' || !error.home.matches('^(openshift|kube)-') || (error.count >= 10 && error.minutes >= 2 && double(error.count) >= double(error.minutes)) || (error.pasted && (error.count >= 2 || error.level == 'fatal' || error.text.contains('Error from server')))
explains:
  - controller-cache-sync-timed-out
explainedBy:
  - rbac-grant-exceeds-own-rights
source: kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go
keywords: [RBAC, RoleBinding, '403']
examples:
  - name: a controller may not list its objects
    expect: match
    paste: |
      E0304 10:00:00.120000 1 reflector.go:150] Failed to watch *v1.Secret: failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:shop:sync" cannot list resource "secrets" in API group "" at the cluster scope
    binds: { error.account: sync, error.resource: secrets }
  - name: a platform operator is refused once while an API server starts
    expect: no-match
    logs:
      openshift-dns-operator/dns-operator-0/dns-operator: |
        E0304 10:00:00.120000 1 reflector.go:150] configmaps is forbidden: User "system:serviceaccount:openshift-dns-operator:dns-operator" cannot list resource "configmaps" in API group "" in the namespace "openshift-dns"
  - name: one pasted refusal of a platform account
    expect: match
    paste: |
      Error from server (Forbidden): pods is forbidden: User "system:serviceaccount:openshift-logging:collector" cannot list resource "pods" in API group "" at the cluster scope
