format: 1
id: kubelet-image-stats-not-ready
title: The kubelet ran image clean-up before it had disk statistics
severity: info
role: noise
explanation: 'The first pass comes before the file systems have been measured, and the next one succeeds. Only a failure "multiple times in a row" matters.'
match:
  line:
    any:
      - contains: Image garbage collection failed once
        excludes: [required amount of images, free sufficient space]
        log: {}
      - contains: invalid capacity 0 on image filesystem
        excludes: [multiple times in a row]
        where: line.count <= 3
source:
  - openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet.go
  - openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/images/image_gc_manager.go
examples:
  - name: the first pass fails
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 kubelet.go:1431] "Image garbage collection failed once. Stats initialization may not have completed yet" err="failed to get imageFs info: unable to find data in memory cache"
  - name: every pass fails
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 kubelet.go:1427] "Image garbage collection failed multiple times in a row" err="invalid capacity 0 on image filesystem"
  - name: the first pass finds the disk full
    expect: no-match
    paste: |
      E0105 10:00:00.000000 1200 kubelet.go:1400] "Image garbage collection failed once. Stats initialization may not have completed yet" err="Failed to garbage collect required amount of images. Attempted to free 5368709120 bytes, but only found 0 bytes eligible to free."
