format: 1
id: archive-path-refused-as-tainted
title: oc-mirror refuses its own archive when the path is given as a dot
severity: error
confidence: confirmed
explanation: The check that keeps extracted files inside the working directory fails for file://. itself.
remedy: |
  Give the directory as an absolute path after file://, or use an oc-mirror that has the fix.
match:
  error:
    contains: 'content filepath is tainted: '
    regex: 'tainted: (?:\./)?(?:working-dir|docker)\b'
    excludes: ['../']
defects: [{ id: OCPBUGS-57387 }]
source: openshift/oc-mirror v2/internal/pkg/archive/unarchive.go
examples:
  - name: an ordinary member
    expect: match
    paste: |
      2025/06/04 10:00:00  [ERROR]  : content filepath is tainted: working-dir/signatures
  - name: a member that leaves the directory
    expect: no-match
    paste: |
      2025/06/04 10:00:00  [ERROR]  : content filepath is tainted: working-dir/../../etc/passwd
