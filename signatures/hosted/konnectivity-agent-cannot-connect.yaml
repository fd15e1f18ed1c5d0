format: 1
id: konnectivity-agent-cannot-connect
title: Konnectivity agents cannot reach their server
severity: error
explanation: The agents' connections time out, find no route or name, or meet a wrong certificate. A firewall, DNS or a proxy between the workers and the control plane is the usual reason.
remedy: |
  Read the agent's `--proxy-server-host` and port: `oc -n kube-system get daemonset konnectivity-agent -o yaml`
  Try that address from a worker with `curl -kv https://HOST:PORT`, and repair the DNS record, firewall rule or proxy exception.
match:
  error:
    any:
      - contains: cannot connect once
        regex: 'i/o timeout|no such host|no route to host|connection timed out|x509: '
        atLeast: 3
      - contains: cannot connect once
        regex: 'i/o timeout|no such host|no route to host|connection timed out|x509: '
        where: error.pasted
explainedBy:
  - { kind: Deployment, name: kube-apiserver, in: control-plane }
  - hosted-load-balancer-pending
  - hosted-api-name-unresolved
source: kubernetes-sigs/apiserver-network-proxy pkg/agent/clientset.go
examples:
  - name: connections time out
    expect: match
    logs:
      kube-system/konnectivity-agent-x2x7k/konnectivity-agent: |
        2025-03-04T10:00:00.000000000Z E0304 10:00:00.000000       1 clientset.go:183] "cannot connect once" err="rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial tcp 192.0.2.20:443: i/o timeout\""
        2025-03-04T10:05:00.000000000Z E0304 10:05:00.000000       1 clientset.go:183] "cannot connect once" err="rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial tcp 192.0.2.20:443: i/o timeout\""
        2025-03-04T10:10:00.000000000Z E0304 10:10:00.000000       1 clientset.go:183] "cannot connect once" err="rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial tcp 192.0.2.20:443: i/o timeout\""
  - name: the server is restarting
    expect: no-match
    logs:
      kube-system/konnectivity-agent-x2x7k/konnectivity-agent: |
        2025-03-04T10:00:00.000000000Z E0304 10:00:00.000000       1 clientset.go:183] "cannot connect once" err="rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial tcp 192.0.2.20:443: connect: connection refused\""
        2025-03-04T10:01:00.000000000Z E0304 10:01:00.000000       1 clientset.go:183] "cannot connect once" err="rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial tcp 192.0.2.20:443: connect: connection refused\""
        2025-03-04T10:02:00.000000000Z E0304 10:02:00.000000       1 clientset.go:183] "cannot connect once" err="rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial tcp 192.0.2.20:443: connect: connection refused\""
