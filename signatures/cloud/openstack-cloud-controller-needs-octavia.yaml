format: 1
id: openstack-cloud-controller-needs-octavia
title: The OpenStack cloud controller exits, because the cloud has no load balancer service
severity: critical
explanation: >-
  The controller makes an Octavia client at start even where the catalog has no such endpoint. It crashes, so the nodes are
  never initialised.
remedy: |
  Check the catalog: `openstack catalog show load-balancer`
  If the cloud has no Octavia, set enabled = false in the LoadBalancer section of the cloud provider configuration, or use a release that has the fix.
match:
  error:
    contains: [Failed to create an OpenStack LoadBalancer client, No suitable endpoint could be found]
explains:
  - cloud-nodes-not-initialised
defects: [{ id: OCPBUGS-78696 }]
source: openshift/cloud-provider-openstack pkg/openstack/openstack.go
examples:
  - name: there is no endpoint
    expect: match
    paste: |
      F0304 10:00:00.000000       1 openstack.go:360] Failed to create an OpenStack LoadBalancer client: failed to find load-balancer v2 endpoint for region regionOne: No suitable endpoint could be found in the service catalog.
  - name: the network client fails
    expect: no-match
    paste: |
      F0304 10:00:00.000000       1 openstack.go:354] Failed to create an OpenStack Network client: No suitable endpoint could be found in the service catalog.
