format: 1
id: ignition-server-name-unresolved
title: Booting machines cannot resolve {{ error.host }} to fetch their Ignition config
severity: error
explanation: >-
  The DNS server that the machine was given has no record for this name, or does not answer. The `api-int` record is
  missing, or DHCP or the `nameserver=` kernel argument names the wrong server.
remedy: |
  Ask the server named in the error: `dig {{ error.host }} @SERVER`
  Add the record, or correct the machine's DNS server.
match:
  error:
    contains:
      - 'GET error: Get '
      - 'dial tcp: lookup '
    excludes:
      - on [::1]:53
      - on 127.0.0.1:53
      - network is unreachable
    regex: lookup (?<host>[^\s:]+)
recovered:
  oneOf:
    - 'GET result: OK'
    - Ignition finished successfully
source: coreos/ignition internal/resource/http.go
examples:
  - name: no record
    expect: match
    paste: 'ignition[812]: GET error: Get "https://api-int.demo.example.com:22623/config/worker": dial tcp: lookup api-int.demo.example.com on 192.0.2.53:53: no such host'
    binds: { error.host: api-int.demo.example.com }
  - name: the network is not up yet
    expect: no-match
    paste: 'ignition[812]: GET error: Get "https://api-int.demo.example.com:22623/config/worker": dial tcp: lookup api-int.demo.example.com on [::1]:53: read udp [::1]:40112->[::1]:53: read: connection refused'
