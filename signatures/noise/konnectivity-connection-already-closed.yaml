format: 1
id: konnectivity-connection-already-closed
title: The konnectivity server got data for a connection that was already closed
severity: info
role: noise
explanation: The client hung up before the last packet came back through the tunnel. Other connections are not affected.
match:
  line:
    contains: [could not get frontend client, in the frontends]
    log: {}
links:
  - https://github.com/kubernetes-sigs/apiserver-network-proxy/issues/373
examples:
  - name: a late packet arrives
    expect: match
    logs:
      clusters-demo/kube-apiserver-7c9d-b2x4z/konnectivity-server: |
        E0105 10:00:00.000000       1 server.go:930] "could not get frontend client" err="can't find connID 41 in the frontends[1a2b]"
  - name: no agent is connected
    expect: no-match
    logs:
      clusters-demo/kube-apiserver-7c9d-b2x4z/konnectivity-server: |
        E0105 10:00:00.000000       1 server.go:480] "Failed to get a backend" err="No agent available"
