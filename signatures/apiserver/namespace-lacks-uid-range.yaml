format: 1
id: namespace-lacks-uid-range
title: Pods are refused, because their namespace was never given a user id range
severity: error
explanation: >-
  The cluster-policy-controller annotates each new namespace with its user id range and SELinux level, and SCC
  admission needs both. If they stay missing, that controller is not working.
remedy: |
  Read its log: `oc logs -n openshift-kube-controller-manager -l app=kube-controller-manager -c cluster-policy-controller`; in a hosted control plane it is a Deployment of its own.
  Check that nothing, such as a GitOps tool, strips the `openshift.io/sa.scc.*` annotations.
match:
  error:
    contains: unable to find annotation openshift.io/sa.scc.
    # Brief bursts are normal, so in a full dump a log line must persist.
    where: error.minutes >= 2 || error.type != '' || error.pasted
source: openshift/apiserver-library-go pkg/securitycontextconstraints/sccmatching/matcher.go
examples:
  - name: the range is missing
    expect: match
    paste: |
      Error creating: pods "web-5d8f7c9b6-" is forbidden: error fetching namespace "shop": unable to find annotation openshift.io/sa.scc.uid-range
  - name: the user id is outside the range
    expect: no-match
    paste: |
      provider restricted-v2: .containers[0].runAsUser: Invalid value: 1001: must be in the ranges: [1000700000, 1000709999]
