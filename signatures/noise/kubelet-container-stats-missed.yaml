format: 1
id: kubelet-container-stats-missed
title: The kubelet missed a statistics sample of a container that was starting or ending
severity: info
role: noise
explanation: Containers come and go between being listed and being measured. One sample is lost and nothing else.
match:
  line:
    any:
      - oneOf:
          [
            'RecentStats: unable to find data in memory cache',
            Could not get instant cpu stats,
            continuing to push stats,
            because of race condition,
          ]
        log: {}
      - oneOf: [Unable to fetch pod log stats, failed to collect filesystem stats, Failed to process watch event]
        regex: no such file or directory|Status 404|can't find the container|not found
        log: {}
source:
  - openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/stats/cadvisor_stats_provider.go
  - openshift/microshift vendor/github.com/google/cadvisor/manager/manager.go
examples:
  - name: the log folder is already gone
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 cadvisor_stats_provider.go:147] "Unable to fetch pod log stats" err="open /var/log/pods/shop_web-0_1a2b: no such file or directory"
  - name: the node is out of inotify watches
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: W0105 10:00:00.000000       1 manager.go:1169] Failed to process watch event {EventType:0 Name:/kubepods.slice}: inotify_add_watch /sys/fs/cgroup/kubepods.slice: no space left on device
