format: 1
id: etcd-operator-panics-on-late-health-check
title: The etcd operator panics when a member answers its health check late
severity: error
confidence: confirmed
explanation: >-
  After 30 seconds the operator gives up on a member and closes the channel on which the answer then arrives. The panic is
  the operator's defect, but a member did take that long.
remedy: |
  Find the slow member: `oc get etcd.operator.openshift.io cluster -o yaml` and `oc get pods -n openshift-etcd -o wide`
  Update to a release that has the fix.
match:
  error:
    contains: [send on closed channel, cluster-etcd-operator/pkg/etcdcli]
    regex: '[gG]etMemberHealth'
defects: [{ id: OCPBUGS-27959 }]
source: openshift/cluster-etcd-operator pkg/etcdcli/health.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: send on closed channel

      goroutine 214 [running]:
      github.com/openshift/cluster-etcd-operator/pkg/etcdcli.getMemberHealth.func1()
      	github.com/openshift/cluster-etcd-operator/pkg/etcdcli/health.go:58 +0xd2
  - name: the same panic elsewhere
    expect: no-match
    paste: |
      panic: send on closed channel

      goroutine 214 [running]:
      k8s.io/apimachinery/pkg/watch.(*Broadcaster).Action(0xc000a4e000)
