format: 1
id: gcp-permission-denied
title: Google Cloud denies the permission {{ error.permission }}
severity: error
explanation: The component's service account has no role with this permission. With a shared VPC, the role is often missing in the host project.
remedy: |
  List its roles: `gcloud projects get-iam-policy PROJECT --flatten bindings --filter bindings.members:ACCOUNT`
  Grant one that includes {{ error.permission }}, in the project that the message names.
match:
  error:
    any:
      - contains: 'googleapi: Error 403'
        regex: Required '(?<permission>[\w.]+)' permission
      - contains:
          - 'googleapi: Error 403'
          - ' denied on resource'
        regex: Permission '?(?<permission>[\w./]+)'? denied on resource
links:
  - https://github.com/hashicorp/terraform-provider-google/issues/8262
keywords: [GCP, IAM]
examples:
  - name: a role is missing
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: "demo-worker-a-x7k2p: reconciler failed to Create machine: googleapi: Error 403: Required 'compute.subnetworks.use' permission for 'projects/host/regions/us-east1/subnetworks/workers', forbidden"
    binds: { error.permission: compute.subnetworks.use }
  - name: a quota is meant
    expect: no-match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: "demo-worker-a-x7k2p: reconciler failed to Create machine: googleapi: Error 403: Quota 'CPUS' exceeded. Limit: 24.0 in region us-east1., quotaExceeded"
  - name: the wording of IAM and storage
    expect: match
    paste: "googleapi: Error 403: Permission 'storage.buckets.get' denied on resource (or it may not exist)., forbidden"
    binds:
      error.permission: storage.buckets.get
