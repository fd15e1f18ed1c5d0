format: 1
id: olm-restarts-over-unlabelled-objects
title: OLM restarts again and again, because some of its objects keep losing the olm.managed label
severity: error
explanation: >-
  From 4.15 OLM labels the objects that it manages and then exits once, to restart with a smaller cache. When something
  removes the label, or an object cannot be labelled, it exits after every start. Releases with the fix only log this more
  clearly.
remedy: |
  See which kind of object it is: `oc logs {{ error.pod }} -n openshift-operator-lifecycle-manager --previous | grep nonconforming`
  Find those of that kind that belong to an operator and lack olm.managed=true. Label them, and stop whatever removes the label, such as a GitOps tool.
match:
  error:
    contains: detected that every object is labelled, exiting to re-start the process
confirm:
  - check: the pod is in a crash loop
    match:
      looping:
        condition: { kind: Pod, namespace: openshift-operator-lifecycle-manager, type: Waiting, reason: CrashLoopBackOff }
        where: looping.name == error.pod
explains:
  - { kind: ClusterOperator, name: operator-lifecycle-manager }
  - { kind: ClusterOperator, name: operator-lifecycle-manager-catalog }
defects: [{ id: OCPBUGS-53161 }]
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/operators/labeller/labels.go
examples:
  - name: it loops
    expect: match
    logs:
      openshift-operator-lifecycle-manager/olm-operator-x7k2p/olm-operator: level=info msg="detected that every object is labelled, exiting to re-start the process..."
    objects:
      - kind: Pod
        metadata: { namespace: openshift-operator-lifecycle-manager, name: olm-operator-x7k2p }
        status:
          containerStatuses: [{ name: olm-operator, restartCount: 40, state: { waiting: { reason: CrashLoopBackOff } } }]
  - name: it restarted once
    expect: no-match
    logs:
      openshift-operator-lifecycle-manager/olm-operator-x7k2p/olm-operator: level=info msg="detected that every object is labelled, exiting to re-start the process..."
    objects:
      - kind: Pod
        metadata: { namespace: openshift-operator-lifecycle-manager, name: olm-operator-x7k2p }
        status: { containerStatuses: [{ name: olm-operator, restartCount: 1, state: { running: {} } }] }
