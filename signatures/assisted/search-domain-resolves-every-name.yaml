format: 1
id: search-domain-resolves-every-name
title: A DNS search domain makes every name resolve, so the installer does not start
severity: error
explanation: >-
  A name that must not exist resolves once the host's search list is appended to it. That list, usually from DHCP, holds a
  domain that has a wildcard record, such as apps under the cluster's domain.
remedy: |
  Read the search list on the host: `grep search /etc/resolv.conf`
  Take the wildcard domain out of the search domains that DHCP or the static configuration gives, and boot the host again.
match:
  error:
    contains: Unexpected domain name resolution was detected for the relative domain name
recovered: { contains: DNS wildcard check was successful }
explains:
  - agent-validations-failing
source: openshift/assisted-service internal/host/validator.go
keywords: [agent-based installer, dns-wildcard-not-configured]
examples:
  - name: the search list has a wildcard
    expect: match
    paste: |
      Unexpected domain name resolution was detected for the relative domain name with the sub-domain *.demo.example.com despite the fact that no resolution exists for a Fully Qualified Domain Name (FQDN) with same sub-domain.
  - name: nothing resolves
    expect: no-match
    paste: |
      DNS wildcard check was successful
