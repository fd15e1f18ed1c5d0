format: 1
id: hosted-api-name-unresolved
title: The hosted cluster's API host name does not resolve
severity: error
explanation: The API server is published under a host name that is not in DNS. external-dns is not running or may not write to the zone, or the record was to be made by hand.
remedy: |
  Look the name up: `dig {{ error.host }}`
  If external-dns is to make the record, read why it did not: `oc -n hypershift logs deploy/external-dns`
match:
  error:
    condition: { type: ExternalDNSReachable, status: 'False' }
    regex: lookup (?<host>[^\s:]+)|$
explainedBy: [hosted-load-balancer-pending]
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/hostedcontrolplane_controller.go
examples:
  - name: the name is unknown
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ExternalDNSReachable
              status: 'False'
              reason: ExternalDNSHostNotReachable
              message: 'lookup api-demo.example.com on 192.0.2.10:53: no such host'
  - name: external DNS is not in use
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ExternalDNSReachable
              status: Unknown
              reason: StatusUnknown
              message: External DNS is not configured
