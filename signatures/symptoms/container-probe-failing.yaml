format: 1
id: container-probe-failing
title: A container does not answer its health probe
severity: warning
role: symptom
explanation: The process is not listening, is too slow, or reports itself unwell. Its own log at that time says why; a few failures while it starts or stops are normal.
match:
  line:
    oneOf: ['Readiness probe ', 'Liveness probe ', 'Startup probe ']
    regex: 'probe (failed|error): .{0,300}(connection refused|i/o timeout|context deadline exceeded|Client\.Timeout exceeded|no route to host|TLS handshake timeout|connection reset by peer|client connection lost|HTTP probe failed with statuscode|command timed out)'
    excludes: ['[-]']
source: openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/prober/prober.go
examples:
  - name: nothing listens yet
    expect: match
    events:
      - {
          kind: Pod,
          namespace: shop,
          name: web,
          reason: Unhealthy,
          message: 'Readiness probe failed: Get "http://192.0.2.30:8080/ready": dial tcp 192.0.2.30:8080: connect: connection refused',
        }
  - name: the probe itself is wrong
    expect: no-match
    events:
      - {
          kind: Pod,
          namespace: shop,
          name: web,
          reason: Unhealthy,
          message: 'Readiness probe failed: /bin/sh: /opt/ready.sh: No such file or directory',
        }
