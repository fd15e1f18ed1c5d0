format: 1
id: spare-etcd-connection-cancelled
title: The API server dropped a connection to etcd that it no longer needed
severity: info
role: noise
explanation: >-
  The client dials every etcd address and cancels the attempts that are left when it is closed or has a connection. From
  Kubernetes 1.34 that happens every few seconds. A member that is really away gives a refusal or a timeout instead.
match:
  line:
    log: {}
    contains: [addrConn.createTransport failed to connect, ':2379']
    oneOf: [operation was canceled, 'authentication handshake failed: context canceled']
links: ['https://github.com/kubernetes/kubernetes/issues/134080']
source: grpc/grpc-go clientconn.go
examples:
  - name: the dial is cancelled
    expect: match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        W0304 10:00:00.000000       1 logging.go:55] [core] [Channel #12 SubChannel #13]grpc: addrConn.createTransport failed to connect to {Addr: "192.0.2.5:2379", ServerName: "192.0.2.5:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp 192.0.2.5:2379: operation was canceled"
  - name: the member refuses
    expect: no-match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        W0304 10:00:00.000000       1 logging.go:55] [core] [Channel #12 SubChannel #13]grpc: addrConn.createTransport failed to connect to {Addr: "192.0.2.5:2379", ServerName: "192.0.2.5:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp 192.0.2.5:2379: connect: connection refused"
