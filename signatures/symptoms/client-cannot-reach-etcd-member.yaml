format: 1
id: client-cannot-reach-etcd-member
title: An API server cannot connect to an etcd member
severity: warning
role: symptom
explanation: Healthy clusters print this too, for a member that is restarting or a connection that was not needed. If it names one member for long, look at that member's pod.
match:
  line:
    contains: [addrConn.createTransport failed to connect, ':2379']
    regex: 'connection refused|i/o timeout|context deadline exceeded|Client\.Timeout exceeded|no route to host|TLS handshake timeout|connection reset by peer|client connection lost|operation was canceled|context canceled'
    excludes: ['x509: ', 'dial tcp: lookup']
    log: {}
source: openshift/microshift vendor/google.golang.org/grpc/clientconn.go
examples:
  - name: a member restarts
    expect: match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        W0105 10:00:00.000000       1 logging.go:55] grpc: addrConn.createTransport failed to connect to {Addr: "192.0.2.12:2379"}. Err: connection error: dial tcp 192.0.2.12:2379: connect: connection refused
  - name: its certificate has expired
    expect: no-match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        W0105 10:00:00.000000       1 logging.go:55] grpc: addrConn.createTransport failed to connect to {Addr: "192.0.2.12:2379"}. Err: authentication handshake failed: x509: certificate has expired or is not yet valid
