format: 1
id: ingress-canary-unreachable
title: The cluster cannot reach its own routes through the ingress address
severity: error
confidence: possible
explanation: 'The ingress operator has failed repeatedly to fetch its canary route by its public name. If the routers are ready, the fault is on the way: the load balancer, a firewall, a proxy or an MTU mismatch.'
remedy: |
  Check the routers: `oc -n openshift-ingress get pods -o wide`
  Repeat the request: `oc -n openshift-ingress-operator exec deploy/ingress-operator -c ingress-operator -- curl -kv https://canary-openshift-ingress-canary.INGRESS_DOMAIN`
  Make sure that the load balancer sends ports 80 and 443 to the routers' nodes, and that the ingress domain is in `noProxy`.
match:
  error:
    contains: Canary route checks for the default ingress controller are failing
explains:
  - { kind: ClusterOperator, name: [console, authentication] }
explainedBy:
  - load-balancer-subnets-untagged
  - load-balancer-security-groups-ambiguous
  - load-balancer-sync-failed
  - router-configuration-rejected
  - proxy-unreachable
  - { kind: Deployment, namespace: openshift-ingress }
  - { kind: DaemonSet, namespace: [openshift-ingress-canary, openshift-dns] }
source: openshift/cluster-ingress-operator pkg/operator/controller/canary/controller.go
keywords: [CanaryChecksRepetitiveFailures]
examples:
  - name: the checks keep failing
    expect: match
    objects:
      - kind: ClusterOperator
        metadata: { name: ingress }
        status:
          conditions:
            - type: Degraded
              status: 'True'
              reason: IngressDegraded
              message: 'The "default" ingress controller reports Degraded=True: CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing)'
  - name: one check fails during start-up
    expect: no-match
    paste: 'error performing canary route check: error sending canary HTTP request to "canary-openshift-ingress-canary.apps.demo.example.com": EOF'
