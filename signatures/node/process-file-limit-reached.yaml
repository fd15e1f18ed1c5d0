format: 1
id: process-file-limit-reached
title: A process or node has run out of file descriptors
severity: error
explanation: >-
  It can open no more files or connections. Either it leaks them, or its limit is too low for its load.
remedy: |
  On the node, compare `ls /proc/PID/fd | wc -l` with `/proc/PID/limits`, and read `sysctl fs.file-nr`.
  If the count only grows, report the leak; a restart gives relief meanwhile.
match:
  error:
    oneOf:
      - too many open files
      - Too many open files
    excludes:
      - inotify
      - fsnotify
      - watcher
      - Watcher
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFileDescriptorLimit.md
keywords: [EMFILE, ulimit]
examples:
  - name: no more connections
    expect: match
    paste: 'http: Accept error: accept tcp [::]:8443: accept4: too many open files; retrying in 1s'
  - name: the inotify limit
    expect: no-match
    paste: 'failed to create fsnotify watcher: too many open files'
