format: 1
id: volume-attachment-limit-reached
title: Nodes have as many volumes attached as they can take
severity: error
explanation: Each instance type can attach only so many disks, and the nodes that suit this pod are at that limit.
remedy: |
  Read the limits in `oc get csinodes -o yaml` and count the attachments in `oc get volumeattachments`.
  Add nodes in the volume's zone, or use an instance type that takes more disks.
match:
  error:
    contains: exceed max volume count
recovered:
  contains: Successfully assigned
source: kubernetes/kubernetes pkg/scheduler/framework/plugins/nodevolumelimits/csi.go
examples:
  - name: all nodes are at the limit
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedScheduling
        message: '0/3 nodes are available: 3 node(s) exceed max volume count.'
  - name: the pod limit is reached
    expect: no-match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedScheduling
        message: '0/3 nodes are available: 3 Too many pods.'
