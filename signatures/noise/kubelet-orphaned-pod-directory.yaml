format: 1
id: kubelet-orphaned-pod-directory
title: The kubelet finds the leftover directory of a deleted pod
severity: info
role: noise
explanation: Files of a pod that no longer exists remain under /var/lib/kubelet/pods, often after a hard reboot. Running pods are not affected, though the line can repeat every two seconds.
match:
  line:
    contains: 'rphaned pod '
    regex: '[Oo]rphaned pod ("[^"]+" )?found, but'
    excludes: [input/output error, read-only file system, stale NFS, stale file handle, transport endpoint]
    log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet_volumes.go
examples:
  - name: a volume directory is not empty
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 kubelet_volumes.go:263] "There were many similar errors. Turn up verbosity to see them." err="orphaned pod \"1a2b\" found, but failed to rmdir() volume at path /var/lib/kubelet/pods/1a2b/volumes/data: directory not empty"
  - name: the disk fails
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 kubelet_volumes.go:263] orphaned pod "1a2b" found, but error occurred during reading volume dir from disk: input/output error
