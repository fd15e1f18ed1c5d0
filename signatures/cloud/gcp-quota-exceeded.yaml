format: 1
id: gcp-quota-exceeded
title: The Google Cloud project has reached its {{ error.quota }} quota
severity: error
explanation: Google Cloud refuses to create more of this resource until the project's limit is raised or some is freed.
remedy: |
  Compare use with the limits: `gcloud compute regions describe REGION`
  Ask for a higher {{ error.quota }} quota, or free what is unused.
  A Machine in phase `Failed` is not retried. Once the cause is fixed, and if it is a worker with no node, delete it so that its MachineSet makes a new one.
match:
  error:
    any:
      - oneOf: [exceeded. Limit, exceeded.  Limit, QUOTA_EXCEEDED, quotaExceeded]
        regex: Quota '(?<quota>[A-Z0-9_]+)' exceeded
      - contains: 'error(MissingQuota): '
        regex: 'MissingQuota\): \w+\.googleapis\.com/(?<quota>\w+)'
links:
  - https://github.com/openshift/hive/blob/02d6da1828c79a4af90dbda74998fad59ab69b2c/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/GoogleCloudPlatform/ai-on-gke/issues/849
keywords: [GCP]
examples:
  - name: SSD space is used up
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: "demo-worker-a-x7k2p: reconciler failed to Create machine: googleapi: Error 403: Quota 'SSD_TOTAL_GB' exceeded.  Limit: 500.0 in region us-east1., quotaExceeded"
    binds: { error.quota: SSD_TOTAL_GB }
  - name: calls are only throttled
    expect: no-match
    paste: "googleapi: Error 403: Quota exceeded for quota metric 'Read requests', rateLimitExceeded"
  - name: the installer's check
    expect: match
    paste: 'level=fatal msg=failed to generate asset "Platform Quota Check": error(MissingQuota): compute.googleapis.com/cpus is not available in us-east1 because the required number of resources (24) is more than remaining quota of 8'
    binds:
      error.quota: cpus
