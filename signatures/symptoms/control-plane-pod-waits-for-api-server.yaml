format: 1
id: control-plane-pod-waits-for-api-server
title: A hosted control plane pod waits for its API server
severity: warning
role: symptom
explanation: Its init container polls kube-apiserver before the pod may start. If that lasts, look at the kube-apiserver and etcd pods in the same namespace.
match:
  line:
    contains: Request failed, retrying...
    regex: 'connection refused|i/o timeout|context deadline exceeded|Client\.Timeout exceeded|no route to host|TLS handshake timeout|connection reset by peer|client connection lost'
    log: {}
explainedBy:
  - { kind: [Deployment, StatefulSet], name: [kube-apiserver, etcd], in: control-plane }
source: openshift/hypershift availability-prober/availability_prober.go
examples:
  - name: the API server is not up
    expect: match
    logs:
      clusters-demo/dns-operator-7c9d-b2x4z/availability-prober: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Request failed, retrying...","error":"dial tcp 192.0.2.7:6443: connect: connection refused"}
  - name: the name does not resolve
    expect: no-match
    logs:
      clusters-demo/dns-operator-7c9d-b2x4z/availability-prober: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Request failed, retrying...","error":"dial tcp: lookup kube-apiserver: no such host"}
