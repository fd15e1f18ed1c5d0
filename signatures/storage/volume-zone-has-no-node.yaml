format: 1
id: volume-zone-has-no-node
title: No usable node is in the zone of a pod's volume
severity: error
explanation: A zonal or local volume can be used only from certain nodes, and the pod may run on none of them. The zone's nodes were removed or tainted, or the volume was made before the pod was scheduled.
remedy: |
  Compare the volume's node affinity in `oc describe pv VOLUME` with `oc get nodes -L topology.kubernetes.io/zone`.
  Add a node there that the pod may use. For new claims, use a class with `volumeBindingMode: WaitForFirstConsumer`.
match:
  error:
    oneOf:
      - had volume node affinity conflict
      - node(s) didn't match PersistentVolume's node affinity
      - had no available volume zone
    excludes:
      - 'Insufficient '
      - were unschedulable
      - node.kubernetes.io/unreachable
      - node.kubernetes.io/not-ready
      - exceed max volume count
recovered:
  contains: Successfully assigned
source: kubernetes/kubernetes pkg/scheduler/framework/plugins/volumebinding/binder.go
examples:
  - name: every worker is in another zone
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedScheduling
        message: '0/5 nodes are available: 2 node(s) had volume node affinity conflict, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
  - name: the newer wording
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedScheduling
        message: "0/2 nodes are available: 2 node(s) didn't match PersistentVolume's node affinity."
  - name: the zone's node is being drained
    expect: no-match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedScheduling
        message: '0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) had volume node affinity conflict.'
