format: 1
id: workspace-not-given
title: oc-mirror needs to be told where its images come from
severity: error
explanation: With a registry as the destination, v2 needs either an archive to read or a workspace for a direct copy.
remedy: |
  Add --from file://DIRECTORY to publish archives, or --workspace file://DIRECTORY to copy straight from the source registries.
match:
  error:
    contains: ['when destination is docker://, either --from', need to be provided]
source: openshift/oc-mirror internal/pkg/cli/executor.go
examples:
  - name: neither is given
    expect: match
    paste: |
      [ERROR]  : when destination is docker://, either --from (assumes disk to mirror workflow) or --workspace (assumes mirror to mirror workflow) need to be provided
  - name: the workflow is clear
    expect: no-match
    paste: |
      [INFO]   : workflow mode: mirrorToMirror
