format: 1
id: cluster-domain-has-wildcard
title: A DNS wildcard covers the cluster's whole domain, so the installer does not start
severity: error
explanation: >-
  Only *.apps may be a wildcard. With one directly under the cluster's domain, pods resolve outside names to the wrong
  address through their search list.
remedy: |
  Check that a made-up name resolves: `dig +short nothing.CLUSTER.BASE_DOMAIN`
  Replace that wildcard, which may be in a parent zone, with records for api, api-int and *.apps.
match:
  error:
    contains: DNS wildcard configuration was detected for domain
recovered: { contains: DNS wildcard check was successful }
explains:
  - agent-validations-failing
source: openshift/assisted-service internal/host/validator.go
keywords: [agent-based installer, dns-wildcard-not-configured]
examples:
  - name: the wildcard exists
    expect: match
    paste: |
      DNS wildcard configuration was detected for domain *.demo.example.com - the installation will not be able to complete while this record exists.
  - name: there is none
    expect: no-match
    paste: |
      DNS wildcard check was successful
