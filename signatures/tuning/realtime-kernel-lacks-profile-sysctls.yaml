format: 1
id: realtime-kernel-lacks-profile-sysctls
title: A performance profile sets sysctls that the real-time kernel does not have
severity: warning
explanation: >-
  The generated TuneD profile sets busy polling and NUMA balancing on every kernel. TuneD logs an error for each on a
  real-time kernel and the Profile is degraded, although the rest is applied.
remedy: |
  Check that these are the only errors: `oc get profiles.tuned.openshift.io -n openshift-cluster-node-tuning-operator -o yaml`
  Update to a release that has the fix.
match:
  error:
    contains: the parameter does not exist
    regex: sysctl parameter '(?:net\.core\.busy_(?:read|poll)|kernel\.numa_balancing)'
explains:
  - { kind: ClusterOperator, name: node-tuning }
defects: [{ id: OCPBUGS-23167 }]
source:
  - redhat-performance/tuned tuned/plugins/plugin_sysctl.py
  - openshift/cluster-node-tuning-operator assets/performanceprofile/tuned/openshift-node-performance
examples:
  - name: busy polling
    expect: match
    paste: |
      TuneD stderr: ERROR tuned.plugins.plugin_sysctl: Failed to read sysctl parameter 'net.core.busy_read', the parameter does not exist
  - name: a mistyped sysctl
    expect: no-match
    paste: |
      TuneD stderr: ERROR tuned.plugins.plugin_sysctl: Failed to read sysctl parameter 'vm.swapiness', the parameter does not exist
