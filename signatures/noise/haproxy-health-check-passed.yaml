format: 1
id: haproxy-health-check-passed
title: HAProxy reports that an API server passed its health check
severity: info
role: noise
explanation: It logs every change of a check as a warning, good ones included. This one follows a restart of the API server.
match:
  line:
    contains: ['Health check for server ', ' succeeded, reason: ']
    log: {}
source: openshift/machine-config-operator templates/master/00-master/on-prem/files/haproxy-haproxy.yaml
examples:
  - name: the check passes
    expect: match
    logs:
      openshift-vsphere-infra/haproxy-master-0/haproxy: |
        [WARNING] 004/100000 (21) : Health check for server masters/master-0 succeeded, reason: Layer7 check passed, code: 200, check duration: 4ms, status: 3/3 UP.
  - name: the check fails
    expect: no-match
    logs:
      openshift-vsphere-infra/haproxy-master-0/haproxy: |
        [WARNING] 004/100000 (21) : Health check for server masters/master-0 failed, reason: Layer7 timeout, check duration: 10001ms, status: 0/3 DOWN.
