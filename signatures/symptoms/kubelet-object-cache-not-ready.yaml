format: 1
id: kubelet-object-cache-not-ready
title: The kubelet has not loaded a pod's Secret or ConfigMap yet
severity: warning
role: symptom
explanation: It has just restarted, is waiting for the node's network, or cannot reach the API server. The object itself may well exist; look at the node.
match:
  line:
    any:
      - oneOf: ['failed to sync configmap cache: timed out', 'failed to sync secret cache: timed out']
      - contains: ' not registered'
        regex: 'object "[^"]+"/"[^"]+" not registered'
source: openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/util/manager/watch_based_manager.go
examples:
  - name: the cache is cold
    expect: match
    events:
      - {
          kind: Pod,
          namespace: shop,
          name: web,
          reason: FailedMount,
          message: 'MountVolume.SetUp failed for volume "config" : object "shop"/"web" not registered',
        }
  - name: the object does not exist
    expect: no-match
    events:
      - {
          kind: Pod,
          namespace: shop,
          name: web,
          reason: FailedMount,
          message: 'MountVolume.SetUp failed for volume "config" : configmap "web" not found',
        }
