format: 1
id: hosted-load-balancer-pending
title: The management cluster gives the hosted control plane no load balancer
severity: error
explanation: A Service of type LoadBalancer has had no address for ten minutes or more, and the control plane waits for it. On bare metal this usually means that MetalLB is not installed or has no pool.
remedy: |
  Read the Services' events: `oc -n {{ cluster.controlPlaneNamespace }} describe services`
  If they show an error of the cloud, fix that. If there are none, provide a load balancer on the management cluster, or create the cluster with the `NodePort` or `Route` publishing strategy.
match:
  error:
    contains: load balancer is not provisioned;
    regex: not provisioned; (?:\d{2,}m|\d+[hd]) since creation
explainedBy:
  - metallb-pool-exhausted
  - load-balancer-subnets-untagged
  - aws-quota-exceeded
  - load-balancer-sync-failed
  - metallb-requested-address-refused
source: openshift/hypershift support/k8sutil/services.go
examples:
  - name: it has waited for hours
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: InfrastructureReady
              status: 'False'
              reason: WaitingOnInfrastructureReady
              message: kube-apiserver load balancer is not provisioned; 3h since creation.
  - name: it was created a moment ago
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: InfrastructureReady
              status: 'False'
              reason: WaitingOnInfrastructureReady
              message: kube-apiserver load balancer is not provisioned; 40s since creation.
