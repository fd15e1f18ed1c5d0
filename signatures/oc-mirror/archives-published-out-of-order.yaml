format: 1
id: archives-published-out-of-order
title: oc-mirror v1 was given archive {{ error.got }} when the registry expects {{ error.want }}
severity: error
explanation: Each v1 archive holds only what changed since the one before, and the registry records which came last.
remedy: |
  Publish the missing archives first, in order.
  If they are lost, make a full archive from a new workspace. Publish it with --skip-pruning, or images that it lacks are deleted from the registry.
match:
  error:
    contains: invalid mirror sequence order
    regex: want (?<want>\d+), got (?<got>\d+)
source: openshift/oc-mirror pkg/cli/mirror/sequence.go
examples:
  - name: one was skipped
    expect: match
    paste: |
      error: invalid mirror sequence order, want 2, got 4
  - name: nothing changed
    expect: no-match
    paste: |
      No diff from previous mirror (sequence is the same), nothing to do
