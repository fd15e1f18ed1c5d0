format: 1
id: ignition-server-unreachable
title: Booting machines cannot connect to {{ error.server }} for their Ignition config
severity: error
explanation: >-
  Ignition retries for ever, so the machine never joins. The load balancer has no listener or healthy backend for this
  port, a firewall drops it, or the config server is not running. During an install this is normal until the bootstrap
  machine is up.
remedy: |
  From the machines' network: `curl -kI https://{{ error.server }}/healthz`
  Check the load balancer and firewall for that port. Port 22623 must lead to the control plane nodes and, during install, to the bootstrap machine.
  On a running cluster: `oc get pods -n openshift-machine-config-operator -l k8s-app=machine-config-server`
match:
  error:
    contains: 'GET error: Get '
    excludes:
      - 'lookup '
      - 'x509: '
    regex: 'GET error: Get "?https?://(?<server>[^/\s"]+).*?(?:connection refused|i/o timeout|no route to host|connection reset|EOF|timeout awaiting|handshake timeout)'
recovered:
  oneOf:
    - 'GET result: OK'
    - Ignition finished successfully
source: coreos/ignition internal/resource/http.go
keywords: ['22623', machine config server]
examples:
  - name: the port is closed
    expect: match
    logs:
      console/worker-0: |
        [   41.200000] ignition[812]: GET error: Get "https://api-int.demo.example.com:22623/config/worker": dial tcp 192.0.2.5:22623: connect: connection refused
    binds: { error.server: 'api-int.demo.example.com:22623' }
  - name: the name does not resolve
    expect: no-match
    paste: 'ignition[812]: GET error: Get "https://api-int.demo.example.com:22623/config/worker": dial tcp: lookup api-int.demo.example.com on 192.0.2.53:53: no such host'
