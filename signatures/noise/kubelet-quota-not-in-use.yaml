format: 1
id: kubelet-quota-not-in-use
title: The kubelet clears a file system quota that was never set
severity: info
role: noise
explanation: Project quotas for local storage are off, and the volume is removed all the same.
match:
  line:
    contains: clearQuota called, but quotas disabled
    log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/pkg/volume/util/fsquota/quota_linux.go
examples:
  - name: a volume is torn down
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: W0105 10:00:00.000000       1 empty_dir.go:520] Warning: Failed to clear quota on /var/lib/kubelet/pods/1a2b/volumes/config: clearQuota called, but quotas disabled
  - name: a write passes a quota
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 atomic_writer.go:190] write /var/lib/kubelet/pods/1a2b/volumes/config/app.yaml: disk quota exceeded
