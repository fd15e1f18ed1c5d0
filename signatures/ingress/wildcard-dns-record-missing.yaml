format: 1
id: wildcard-dns-record-missing
title: The wildcard name *.{{ error.domain }} is not in DNS
severity: critical
explanation: The console, OAuth and canary routes live under the ingress domain, and the cluster's resolver says that their names do not exist. The wildcard record is missing, or is in a zone that the nodes' name servers do not see.
remedy: |
  Look a name up from the nodes' network: `dig test.{{ error.domain }}`
  Create `*.{{ error.domain }}` so that it points at the ingress load balancer or VIP. Where the operator manages DNS, read `oc -n openshift-ingress-operator get dnsrecords.ingress.operator.openshift.io -o yaml`.
match:
  error:
    contains: no such host
    oneOf:
      - lookup canary-openshift-ingress-canary.
      - lookup oauth-openshift.
      - lookup console-openshift-console.
    regex: 'lookup (?:canary-openshift-ingress-canary|oauth-openshift|console-openshift-console)\.(?!openshift-authentication\.)(?<domain>[^\s:]+)(?: on \S+)?: no such host'
explains:
  - ingress-canary-unreachable
  - { kind: ClusterOperator, name: [ingress, console, authentication] }
explainedBy:
  - { kind: Service, namespace: openshift-ingress }
  - ingress-dns-record-not-published
  - load-balancer-subnets-untagged
  - load-balancer-security-groups-ambiguous
  - load-balancer-sync-failed
  - { kind: Deployment, namespace: openshift-ingress }
source: openshift/cluster-ingress-operator pkg/operator/controller/canary/http.go
keywords: [apps, NXDOMAIN]
examples:
  - name: the OAuth route does not resolve
    expect: match
    objects:
      - kind: ClusterOperator
        metadata: { name: authentication }
        status:
          conditions:
            - type: Available
              status: 'False'
              reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
              message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.demo.example.com/healthz": dial tcp: lookup oauth-openshift.apps.demo.example.com on 192.0.2.10:53: no such host'
    binds: { error.domain: apps.demo.example.com }
  - name: cluster DNS itself is down
    expect: no-match
    paste: 'dial tcp: lookup oauth-openshift.apps.demo.example.com on 192.0.2.10:53: read udp 192.0.2.8:40112->192.0.2.10:53: read: connection refused'
  - name: a Service name is meant
    expect: no-match
    paste: 'dial tcp: lookup oauth-openshift.openshift-authentication.svc on 192.0.2.10:53: no such host'
