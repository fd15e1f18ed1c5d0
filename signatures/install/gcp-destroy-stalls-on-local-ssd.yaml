format: 1
id: gcp-destroy-stalls-on-local-ssd
title: The installer cannot destroy a GCP cluster whose instances have local SSDs
severity: error
confidence: confirmed
explanation: >-
  It stops the instances before it deletes them, without saying what is to happen to their local disks, and GCP refuses.
remedy: |
  Delete those instances with gcloud and run the destroy command again, or use an installer that has the fix.
match:
  error:
    contains: [discard-local-ssd, attached but an undefined value]
    regex: '\b(?:level=\w+|WARNING|DEBUG|ERROR) '
defects: [{ id: OCPBUGS-36965 }]
source: openshift/installer pkg/destroy/gcp/instance.go
examples:
  - name: the stop is refused
    expect: match
    paste: |
      level=warning msg=failed to stop instance demo-worker-a in zone us-east1-b: googleapi: Error 400: VM has a Local SSD attached but an undefined value for `discard-local-ssd`.
  - name: the instance is protected
    expect: no-match
    paste: |
      level=warning msg=failed to delete instance demo-worker-a: googleapi: Error 400: Resource cannot be deleted if it's protected against deletion.
