format: 1
id: kubelet-nameserver-limit
title: The node lists more than three name servers, and pods get the first three
severity: info
role: noise
explanation: The resolver library uses no more than three in any case. It matters only if the one that works was left out.
match:
  line:
    oneOf: [Nameserver limits were exceeded, Nameserver limits exceeded]
source: openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/network/dns/dns.go
examples:
  - name: a fourth server is dropped
    expect: match
    events:
      - {
          kind: Pod,
          namespace: shop,
          name: web,
          reason: DNSConfigForming,
          message: 'Nameserver limits were exceeded, some nameservers have been omitted, the applied nameserver line is: 192.0.2.1 192.0.2.2 192.0.2.3',
        }
  - name: the resolver file is missing
    expect: no-match
    events:
      - {
          kind: Pod,
          namespace: shop,
          name: web,
          reason: FailedCreatePodSandBox,
          message: 'Failed to create pod sandbox: open /run/systemd/resolve/resolv.conf: no such file or directory',
        }
