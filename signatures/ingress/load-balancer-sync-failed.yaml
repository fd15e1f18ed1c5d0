format: 1
id: load-balancer-sync-failed
title: The cloud controller cannot create or update a load balancer
severity: error
confidence: possible
explanation: The Service of type LoadBalancer gets no address, or keeps stale targets. The end of the message is the cloud's own answer.
remedy: |
  Read the whole answer: `oc get events -A --field-selector reason=SyncLoadBalancerFailed`
  Check the Service's annotations, and the cloud account's quota and permissions.
match:
  error:
    contains: syncing load
    regex: Error syncing load balancer
recovered:
  contains: Ensured load balancer
explainedBy:
  - aws-credentials-rejected
  - aws-oidc-provider-unusable
  - aws-role-trust-refused
  - azure-client-secret-rejected
  - azure-federated-identity-missing
  - gcp-key-rejected
  - load-balancer-subnets-untagged
  - load-balancer-security-groups-ambiguous
source: kubernetes/kubernetes staging/src/k8s.io/cloud-provider/controllers/service/controller.go
examples:
  - name: the cloud refuses
    expect: match
    events:
      - kind: Service
        namespace: openshift-ingress
        name: router-default
        reason: SyncLoadBalancerFailed
        message: 'Error syncing load balancer: failed to ensure load balancer: CertificateNotFound: Certificate not found'
  - name: work has only begun
    expect: no-match
    events:
      - kind: Service
        namespace: openshift-ingress
        name: router-default
        reason: EnsuringLoadBalancer
        message: Ensuring load balancer
