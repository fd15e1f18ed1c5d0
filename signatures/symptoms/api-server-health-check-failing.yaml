format: 1
id: api-server-health-check-failing
title: A load balancer check finds an API server not ready
severity: warning
role: symptom
explanation: The server is taken out of rotation, as happens for a few minutes in every rollout. If it lasts, read that kube-apiserver's log and `oc get --raw '/readyz?verbose'`.
match:
  line:
    any:
      - contains: [healthcheck has failed, check=dependency-check]
        log: {}
      - contains: [Health check for server masters/, ' failed, reason: ']
        log: {}
source: openshift/machine-config-operator cmd/apiserver-watcher/run.go
examples:
  - name: the check fails
    expect: match
    logs:
      openshift-vsphere-infra/haproxy-master-0/haproxy: |
        [WARNING] 004/100000 (21) : Health check for server masters/master-0 failed, reason: Layer7 timeout, check duration: 10001ms, status: 0/3 DOWN.
  - name: the check passes
    expect: no-match
    logs:
      openshift-vsphere-infra/haproxy-master-0/haproxy: |
        [WARNING] 004/100000 (21) : Health check for server masters/master-0 succeeded, reason: Layer7 check passed, code: 200, check duration: 4ms, status: 3/3 UP.
