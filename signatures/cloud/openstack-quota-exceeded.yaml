format: 1
id: openstack-quota-exceeded
title: The OpenStack project has reached a quota
severity: error
explanation: >-
  OpenStack refuses to create more cores, memory, instances, ports, volumes or gigabytes of storage in this project.
remedy: |
  Compare use with the limits: `openstack limits show --absolute` and `openstack quota show`
  Have the quota raised, or free ports and volumes that failed machines left behind.
match:
  error:
    any:
      - contains: 'Quota exceeded for '
        regex: Quota exceeded for (?:cores|ram|instances|resources)\b
      - contains: Maximum number of volumes allowed
      - oneOf:
          - VolumeSizeExceedsAvailableQuota
          - Requested volume or snapshot exceeds allowed
          - Maximum number of snapshots allowed
      - contains: 'error(MissingQuota): '
        regex: 'MissingQuota\): [A-Z]\w+ is not available because'
links:
  - https://github.com/openshift/release/pull/21337
  - https://github.com/redhat-openstack/openshift-on-openstack/issues/249
source:
  - openstack/cinder cinder/exception.py
examples:
  - name: the cores are used up
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: Quota exceeded for cores: Requested 8, but already used 96 of 100 cores'
  - name: a Google rate limit is meant
    expect: no-match
    paste: Quota exceeded for quota metric 'Read requests'
  - name: Cinder's gigabytes
    expect: match
    paste: 'failed to provision volume with StorageClass "standard-csi": rpc error: code = Internal desc = CreateVolume failed with error: {"overLimit": {"code": 413, "message": "VolumeSizeExceedsAvailableQuota: Requested volume or snapshot exceeds allowed gigabytes quota. Requested 100G, quota is 1000G and 950G has been consumed."}}'
  - name: the installer's check
    expect: match
    paste: 'level=fatal msg=failed to generate asset "Platform Quota Check": error(MissingQuota): Port is not available because the required number of resources (15) is more than remaining quota of 4'
