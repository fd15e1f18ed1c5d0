format: 1
id: host-cannot-fetch-ignition-from-cluster
title: A host that is to join an existing cluster cannot download its Ignition configuration
severity: error
explanation: >-
  The host fetches it from the cluster's machine config server, on port 22623 or 22624 of the API address. DNS, a firewall
  or the load balancer is usually in the way.
remedy: |
  On the host, check that the cluster's api and api-int names resolve, and that the port in the message answers: `curl -kI URL`
  Open that path from the host's network.
match:
  error:
    contains: This host has failed to download the ignition file from
explains:
  - agent-validations-failing
source: openshift/assisted-service internal/host/validator.go
keywords: [day 2, ignition-downloadable]
examples:
  - name: the server is not reached
    expect: match
    paste: |
      This host has failed to download the ignition file from http://api.demo.example.com:22624/config/worker with the following error: connection timed out.
  - name: it is reached
    expect: no-match
    paste: |
      Ignition is downloadable
