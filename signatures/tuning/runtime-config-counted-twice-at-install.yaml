format: 1
id: runtime-config-counted-twice-at-install
title: A performance profile finds more than one ContainerRuntimeConfig for its pool
severity: error
confidence: possible
explanation: >-
  Affected installers fail like this at bootstrap when a ContainerRuntimeConfig is given as an extra manifest beside a
  PerformanceProfile. Two such objects that really select the same pool give the same error.
remedy: |
  Count the ContainerRuntimeConfigs that select the pool, among the installation's manifests or in the cluster, and merge them if there are several.
  If there is only one, install with a release that has the fix, or apply it after the installation.
match:
  error:
    contains: more than one ContainerRuntimeConfig found that matches MCP labels
defects: [{ id: OCPBUGS-30152 }]
source: openshift/cluster-node-tuning-operator pkg/performanceprofile/cmd/render/render.go
examples:
  - name: rendering fails
    expect: match
    paste: |
      more than one ContainerRuntimeConfig found that matches MCP labels pools.operator.machineconfiguration.openshift.io/master= that associated with performance profile "ran"
  - name: several pools
    expect: no-match
    paste: |
      more than one MCP found that matches performance profile node selector "node-role.kubernetes.io/master="
