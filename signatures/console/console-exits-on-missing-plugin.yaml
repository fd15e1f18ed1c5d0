format: 1
id: console-exits-on-missing-plugin
title: The console does not start, because an enabled plug-in is not installed
severity: error
confidence: confirmed
explanation: >-
  The operator passes every name under spec.plugins as the plug-in order, even one with no ConsolePlugin, as an uninstalled
  operator leaves behind. The console refuses that list and exits.
remedy: |
  Compare the two lists: `oc get console.operator.openshift.io cluster -o jsonpath='{.spec.plugins}'` and `oc get consoleplugins.console.openshift.io`
  Remove the names that have no ConsolePlugin from spec.plugins, or update to a release that has the fix.
match:
  error:
    contains: [plugins-order, list must only contain currently enabled plugins]
explains:
  - { kind: ClusterOperator, name: console }
defects: [{ id: OCPBUGS-60782 }]
source:
  - openshift/console cmd/bridge/main.go
  - openshift/console-operator pkg/console/subresource/consoleserver/config_builder.go
examples:
  - name: the order names a missing plug-in
    expect: match
    paste: |
      F0304 10:00:00.000000       1 flags.go:36] Invalid flag: plugins-order, error: list must only contain currently enabled plugins
  - name: the list is malformed
    expect: no-match
    paste: |
      F0304 10:00:00.000000       1 flags.go:36] Invalid flag: plugins-order, error: list must contain names of plugins separated by comma
