format: 1
id: ignition-without-network
title: A booting machine has no network or DNS server, so Ignition cannot fetch its config
severity: error
explanation: >-
  A few such errors are normal while the interface comes up. When they go on, the machine got no DHCP lease, or its
  static `ip=`, `nameserver=`, bond or VLAN arguments are wrong or were not kept for the first boot.
remedy: |
  Look for NetworkManager's DHCP lines on the console, and check the switch port and VLAN.
  For static addresses, correct the kernel arguments, or install with `coreos-installer install --copy-network`.
match:
  error:
    contains: 'GET error: Get '
    regex: network is unreachable|on (?:\[::1\]|127\.0\.0\.1):53
  retry:
    oneOf:
      - '/config/worker: attempt #'
      - '/config/master: attempt #'
      - '/ignition: attempt #'
      - '.ign: attempt #'
    regex: 'attempt #(?:[2-9]\d|\d{3,})'
recovered:
  oneOf:
    - 'GET result: OK'
    - Ignition finished successfully
source: coreos/ignition internal/resource/http.go
keywords: [DHCP]
examples:
  - name: still no resolver after minutes
    expect: match
    paste: |
      ignition[812]: GET https://api-int.demo.example.com:22623/config/worker: attempt #48
      ignition[812]: GET error: Get "https://api-int.demo.example.com:22623/config/worker": dial tcp: lookup api-int.demo.example.com on [::1]:53: read udp [::1]:40112->[::1]:53: read: connection refused
  - name: the second attempt of a normal boot
    expect: no-match
    paste: |
      ignition[812]: GET https://api-int.demo.example.com:22623/config/worker: attempt #2
      ignition[812]: GET error: Get "https://api-int.demo.example.com:22623/config/worker": dial tcp: lookup api-int.demo.example.com on [::1]:53: read udp [::1]:40112->[::1]:53: read: connection refused
