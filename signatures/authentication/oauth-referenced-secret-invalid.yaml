format: 1
id: oauth-referenced-secret-invalid
title: The {{ error.sort }} openshift-config/{{ error.item }}, which the OAuth server needs, is missing or invalid
severity: error
explanation: >-
  The OAuth configuration names an object that does not exist, lacks the expected key, or holds an unusable
  certificate. The keys are fixed: `htpasswd`, `bindPassword`, `clientSecret` and `ca.crt`.
remedy: |
  List its keys: `oc describe {{ error.sort }} {{ error.item }} -n openshift-config`
  Create it with the key that the message asks for, or correct the name with `oc edit oauth cluster`.
match:
  error:
    oneOf:
      - error validating secret openshift-config/
      - error validating configMap openshift-config/
    regex: 'error validating (?<sort>secret|configMap) openshift-config/(?<item>[^:\s]+)'
explains:
  - { kind: ClusterOperator, name: authentication }
source: openshift/cluster-authentication-operator pkg/operator/datasync/syncdata.go
examples:
  - name: the file was stored under its own name
    expect: match
    paste: |
      OAuthServerConfigObservationDegraded: error validating secret openshift-config/users: missing required key: "htpasswd"
    binds: { error.item: users }
  - name: a generated Secret is not there yet
    expect: no-match
    paste: |
      RouterCertsDegraded: secret "v4-0-config-system-router-certs" not found
