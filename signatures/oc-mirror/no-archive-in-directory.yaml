format: 1
id: no-archive-in-directory
title: oc-mirror finds no archive to mirror from
severity: error
explanation: With --from it looks for the mirror_NNNNNN.tar files of a v2 run directly in that directory.
remedy: |
  List the directory, and point --from at the one that holds the archives. If there are none, the run that was to make them failed.
match:
  error:
    contains: no tar archives matching
source: openshift/oc-mirror internal/pkg/archive/unarchive.go
examples:
  - name: the directory is wrong
    expect: match
    paste: |
      [ERROR]  : no tar archives matching "mirror_[0-9]{6}\.tar" found in "/data"
  - name: an archive is read
    expect: no-match
    paste: |
      [INFO]   : Extracting mirror archive(s)...
