format: 1
id: port-already-in-use
title: A program cannot listen on port {{ error.port }}, because another process holds it
severity: error
explanation: >-
  Pods on the host network share the node's ports with each other and with its services, and the containers of one pod
  share theirs. The holder may also be an earlier copy of the same program that has not exited.
remedy: |
  Find the holder on the node, or in the pod if it has its own network: `ss -lnp 'sport = :{{ error.port }}'`
  Move one of the two to another port or node.
match:
  error:
    any:
      - contains: 'bind: address already in use'
        excludes: [skipping]
        regex: 'listen (?:tcp|udp)[46]? \S*:(?<port>\d+): bind'
      - contains: cannot bind socket
        regex: 'cannot bind socket (?:\(Address already in use\) )?(?:for )?\[\S*:(?<port>\d+)\]'
      - contains: Address already in use)
        regex: bind\(\) to \S*:(?<port>\d+) failed
      - contains: 'EADDRINUSE: address already in use'
        regex: already in use \S*:(?<port>\d+)
explainedBy:
  - kubeadm-host-already-used
  - azure-kms-sidecars-share-metrics-port
links:
  - https://github.com/openshift/origin/issues/3448
keywords: [EADDRINUSE, hostNetwork]
examples:
  - name: a second exporter on the node
    expect: match
    paste: 'F0304 10:00:00.000000       1 main.go:80] listen tcp 0.0.0.0:9100: bind: address already in use'
    binds: { error.port: '9100' }
  - name: the router finds its port taken
    expect: match
    paste: '[ALERT] (31) : Starting frontend public: cannot bind socket (Address already in use) [0.0.0.0:80]'
    binds: { error.port: '80' }
  - name: the port is free but privileged
    expect: no-match
    paste: '[ALERT] (31) : Starting frontend public: cannot bind socket (Permission denied) [0.0.0.0:80]'
  - name: nginx
    expect: match
    paste: 'nginx: [emerg] bind() to 0.0.0.0:8080 failed (98: Address already in use)'
    binds:
      error.port: '8080'
  - name: Node.js
    expect: match
    paste: 'Error: listen EADDRINUSE: address already in use :::3000'
    binds:
      error.port: '3000'
