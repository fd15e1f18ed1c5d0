format: 1
id: release-contents-not-found-after-move
title: oc-mirror cannot find a release's list of images when it mirrors from disk
severity: error
confidence: possible
explanation: >-
  Affected builds look for it under a path recorded on the first machine, or under a name that they work out wrongly. An
  archive made from another configuration lacks it too.
remedy: |
  Check that both passes use the same configuration, and that every archive file was copied.
  Then repeat both passes with an oc-mirror that has the fix.
match:
  error:
    contains: [/hold-release/, 'release-manifests/image-references: no such file or directory']
defects: [{ id: OCPBUGS-37040 }, { id: OCPBUGS-42862 }]
source: openshift/oc-mirror v2/internal/pkg/release/local_stored_collector.go
examples:
  - name: the list is missing
    expect: match
    paste: |
      [ERROR]  : [ReleaseImageCollector] open /data/working-dir/hold-release/ocp-release/4.15.17-x86_64/release-manifests/image-references: no such file or directory
  - name: the configuration is missing
    expect: no-match
    paste: |
      [ERROR]  : open /data/imageset.yaml: no such file or directory
