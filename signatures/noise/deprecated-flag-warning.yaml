format: 1
id: deprecated-flag-warning
title: A component is started with a deprecated flag that still works
severity: info
role: noise
explanation: The flag is accepted and takes effect. In OpenShift the flags are set by operators, so there is nothing to change.
match:
  line:
    contains: ' has been deprecated, '
    regex: 'Flag --[\w-]+ has been deprecated, '
    log: {}
source: openshift/microshift vendor/github.com/spf13/pflag/flag.go
examples:
  - name: the kubelet accepts the flag
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: Flag --minimum-container-ttl-duration has been deprecated, Use --eviction-hard or --eviction-soft instead.
  - name: the flag no longer exists
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 run.go:74] "command failed" err="failed to parse kubelet flag: unknown flag: --container-runtime"
