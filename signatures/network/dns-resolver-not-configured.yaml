format: 1
id: dns-resolver-not-configured
title: A host has no name server, and asks itself for {{ error.host }}
severity: error
confidence: possible
explanation: >-
  Go asks the loopback address when `/etc/resolv.conf` is missing or names no server. That is normal for some seconds at
  boot. If it lasts, DHCP gave no name server, or the file is a dangling link or was never written.
remedy: |
  On the host: `ls -l /etc/resolv.conf; cat /etc/resolv.conf; nmcli device show | grep DNS`
  Give it a name server through DHCP or its connection profile, or repair the link.
match:
  error:
    contains: 'on [::1]:53: read udp'
    excludes: [GET error]
    regex: 'lookup (?<host>\S+) on \S+ read udp \S+ read: connection refused'
    where: error.minutes >= 5 || (error.pasted && error.count >= 3 && error.minutes >= 1)
explains:
  - dns-server-not-answering
source: golang/go src/net/dnsclient_unix.go
keywords: [resolv.conf, systemd-resolved]
examples:
  - name: it goes on for minutes
    expect: match
    events:
      - kind: Node
        name: worker-0
        reason: Failed
        message: 'dial tcp: lookup api-int.demo.example.com on [::1]:53: read udp [::1]:40112->[::1]:53: read: connection refused'
        count: 40
        minutes: 12
  - name: once, while the network comes up
    expect: no-match
    paste: 'dial tcp: lookup api-int.demo.example.com on [::1]:53: read udp [::1]:40112->[::1]:53: read: connection refused'
