format: 1
id: dns-lookup-server-failure
title: The name server {{ error.server }} fails to resolve names
severity: error
confidence: possible
explanation: Go reports "server misbehaving" when a name server answers with SERVFAIL or REFUSED. The server is reachable, but its forwarders are broken or it does not serve this client or zone.
remedy: |
  Repeat the query and read its status: `dig @{{ error.server }} {{ error.host }}`
  If that is the cluster's DNS service, look for the failing forwarder: `oc -n openshift-dns logs ds/dns-default -c dns`
match:
  error:
    contains: server misbehaving
    regex: 'lookup (?<host>\S+) on (?<server>\S+):53: server misbehaving'
explainedBy:
  - dns-forwarding-loop
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-dns-operator/CoreDNSErrorsHigh.md
source: golang/go src/net/dnsclient_unix.go
keywords: [SERVFAIL, REFUSED]
examples:
  - name: a lookup ends in SERVFAIL
    expect: match
    paste: 'Get "https://vault.example.com/v1/health": dial tcp: lookup vault.example.com on 192.0.2.53:53: server misbehaving'
    binds: { error.server: 192.0.2.53 }
  - name: the server answers that the name does not exist
    expect: no-match
    paste: 'dial tcp: lookup vault.example.com on 192.0.2.53:53: no such host'
