format: 1
id: openstack-no-valid-host
title: OpenStack has no hypervisor that can take the server
severity: error
explanation: The scheduler ruled out every host. None has room for the flavor, or an anti-affinity group, availability zone or flavor property excludes those that have.
remedy: |
  Read the fault and the server group: `openstack server show SERVER`
  Ask the cloud's operator which filter removed the last host. Use a smaller flavor, another zone or `soft-anti-affinity`.
match:
  error:
    contains: No valid host was found
links:
  - https://github.com/docker-archive-public/docker.machine/issues/1261
keywords: [Nova]
examples:
  - name: no host fits
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: No valid host was found. There are not enough hosts available.'
  - name: the quota is the limit
    expect: no-match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: Quota exceeded for cores: Requested 8, but already used 96 of 100 cores'
