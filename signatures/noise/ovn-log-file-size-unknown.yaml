format: 1
id: ovn-log-file-size-unknown
title: OVN-Kubernetes measures a log file that it does not write
severity: info
role: noise
explanation: It logs to standard output, so its metric for the size of the log file has no file to look at.
match:
  line:
    contains: Failed to get the logfile size for .
    log: {}
source: ovn-org/ovn-kubernetes go-controller/pkg/metrics/metrics.go
examples:
  - name: no file is configured
    expect: match
    logs:
      openshift-ovn-kubernetes/ovnkube-node-b2x4z/ovnkube-controller: |
        E0105 10:00:00.000000       1 metrics.go:175] Failed to get the logfile size for .: stat : no such file or directory
  - name: a real file cannot be read
    expect: no-match
    logs:
      openshift-ovn-kubernetes/ovnkube-node-b2x4z/ovnkube-controller: |
        E0105 10:00:00.000000       1 metrics.go:175] Failed to get the logfile size for ovnkube.log: stat /var/log/ovnkube.log: input/output error
