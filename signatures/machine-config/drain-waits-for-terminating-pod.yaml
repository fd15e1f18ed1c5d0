format: 1
id: drain-waits-for-terminating-pod
title: An evicted pod does not terminate, which holds up a drain
severity: error
mode: recurring
confidence: possible
explanation: >-
  The eviction was accepted, but the pod stays. It has a finalizer, a very long grace period, or a process or volume
  that the node cannot release.
remedy: |
  Read its `finalizers` and `deletionGracePeriodSeconds`: `oc get pod {{ error.stuck }} -n {{ error.project }} -o yaml`
  See why the node cannot stop it: `oc adm node-logs NODE -u kubelet -u crio`
match:
  error:
    contains:
      - error when waiting for pod
      - global timeout reached
    regex: 'waiting for pod(?: "(?<stuck>[^"]+)"(?: in namespace "(?<project>[^"]+)")?)?'
    where: error.minutes >= 15.0 || error.pasted
recovered:
  oneOf:
    - operation successful; applying completion annotation
    - drain complete
explains:
  - drain-timed-out
source: kubernetes/kubernetes staging/src/k8s.io/kubectl/pkg/drain/drain.go
examples:
  - name: it never ends
    expect: match
    paste: 'error when waiting for pod "db-0" in namespace "shop" to terminate: global timeout reached: 1m30s'
  - name: the eviction itself is refused
    expect: no-match
    paste: 'error when evicting pods/"db-0" -n "shop": global timeout reached: 1m30s'
