format: 1
id: node-inotify-limit-reached
title: A node has run out of inotify watches or instances
severity: error
explanation: >-
  The limits are per user, and so shared by all containers that run as the same one. The error speaks of space or open
  files, but the disk is not full.
remedy: |
  Read the limits: `sysctl fs.inotify`
  Find who holds them: `find /proc/*/fd -lname anon_inode:inotify | cut -d/ -f3 | uniq -c | sort -n`
  Raise `fs.inotify.max_user_watches` and `fs.inotify.max_user_instances`, with a Tuned profile on OpenShift.
match:
  error:
    any:
      - contains:
          - inotify_add_watch
          - no space left on device
      - oneOf:
          - 'inotify_init: too many open files'
          - 'fsnotify watcher: too many open files'
          - inotify watch limit reached
          - on the number of inotify instances has been reached
links:
  - https://github.com/google/cadvisor/issues/1581
  - https://github.com/kubernetes/kubernetes/issues/58081
examples:
  - name: the kubelet cannot start
    expect: match
    paste: '"Failed to start cAdvisor" err="inotify_init: too many open files"'
  - name: a cgroup went away
    expect: no-match
    paste: 'inotify_add_watch /sys/fs/cgroup/kubepods.slice/pod1: no such file or directory'
