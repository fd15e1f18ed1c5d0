format: 1
id: ingress-dns-record-not-published
title: The ingress operator cannot publish its wildcard DNS record
severity: error
explanation: The cloud's DNS service refused the record. The zone named in the cluster's DNS configuration is gone or has lost its tags, or the operator's credentials may not change it.
remedy: |
  Read the provider's answer: `oc -n openshift-ingress-operator get dnsrecords.ingress.operator.openshift.io -o yaml`
  Compare the zones with those that exist: `oc get dns.config cluster -o yaml`
match:
  error:
    oneOf:
      - The record failed to provision in some zones
      - The DNS provider failed to ensure the record
      - The DNS provider failed to replace the record
explainedBy:
  - aws-credentials-rejected
  - aws-permission-denied
  - aws-oidc-provider-unusable
  - aws-role-trust-refused
  - azure-client-secret-rejected
  - azure-permission-denied
  - gcp-permission-denied
  - gcp-key-rejected
source:
  - openshift/cluster-ingress-operator pkg/resources/status/status.go
  - openshift/cluster-ingress-operator pkg/operator/controller/dns/controller.go
keywords: [Route 53, FailedZones]
examples:
  - name: a zone refuses the record
    expect: match
    objects:
      - kind: ClusterOperator
        metadata: { name: ingress }
        status:
          conditions:
            - type: Available
              status: 'False'
              reason: IngressUnavailable
              message: 'The "default" ingress controller reports Available=False: DNSReady=False (FailedZones: The record failed to provision in some zones: [{Z0EXAMPLE map[]}])'
  - name: the record is published
    expect: no-match
    objects:
      - kind: IngressController
        metadata: { name: default, namespace: openshift-ingress-operator }
        status:
          conditions:
            - type: DNSReady
              status: 'True'
              reason: NoFailedZones
              message: The record is provisioned in all reported zones.
