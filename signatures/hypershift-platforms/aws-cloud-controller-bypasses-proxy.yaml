format: 1
id: aws-cloud-controller-bypasses-proxy
title: The AWS cloud controller manager lacks the proxy settings and cannot reach AWS
severity: error
mode: recurring
explanation: The management cluster goes out through a proxy, but this build does not pass that on to the cloud controller manager. New nodes are not initialised and load balancers are not created.
remedy: |
  Move the hosted cluster to a release with the fix. Edits to the Deployment are reverted.
  Until then, let the management cluster's nodes reach the EC2, ELB and STS endpoints without the proxy.
match:
  failure:
    any:
      - oneOf:
          [
            ': i/o timeout',
            context deadline exceeded,
            Client.Timeout exceeded,
            connection timed out,
            network is unreachable,
          ]
        regex: 'amazonaws\.com|AWS|EC2|[Ii]nstance'
        log: { component: cloud-controller-manager }
      - condition: { kind: Pod, name: '*cloud-controller-manager-*', type: Waiting, reason: CrashLoopBackOff }
  operator:
    object: { kind: Deployment, name: control-plane-operator, in: control-plane }
    where: cluster.platform == 'AWS'
  manager:
    each: operator.containers()
  proxy:
    each: manager.env
    where: proxy.name in ['HTTP_PROXY', 'HTTPS_PROXY'] && proxy.value != ''
    quote: proxy.name
  workload:
    object: { kind: Deployment, name: '*cloud-controller-manager', in: control-plane }
  direct:
    each: workload.containers()
    where: direct.name == 'cloud-controller-manager' && direct.env('HTTP_PROXY') == '' && direct.env('HTTPS_PROXY') == ''
    quote: direct.name
defects: [{ id: OCPBUGS-99288 }]
explains:
  - { kind: [Deployment, Pod], name: '*cloud-controller-manager*', in: control-plane }
  - { kind: [NodePool, Machine], in: control-plane }
  - { kind: [Node, Service], in: guest }
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/v2/cloud_controller_manager/aws/component.go
examples:
  - name: only the control-plane-operator has the proxy
    expect: match
    logs:
      clusters-demo/cloud-controller-manager-6d5f7c9b8-x2k4q/cloud-controller-manager: |
        E0105 10:00:00.000000       1 node_controller.go:244] error syncing node: Post "https://ec2.us-east-1.amazonaws.com/": dial tcp 192.0.2.80:443: i/o timeout
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: Deployment
        metadata: { name: control-plane-operator, namespace: clusters-demo }
        spec:
          template:
            spec:
              containers:
                - { name: control-plane-operator, env: [{ name: HTTPS_PROXY, value: 'http://proxy.example.com:3128' }] }
      - kind: Deployment
        metadata: { name: cloud-controller-manager, namespace: clusters-demo }
        spec:
          template:
            spec:
              containers:
                - { name: cloud-controller-manager }
  - name: both have it
    expect: no-match
    logs:
      clusters-demo/cloud-controller-manager-6d5f7c9b8-x2k4q/cloud-controller-manager: |
        E0105 10:00:00.000000       1 node_controller.go:244] error syncing node: Post "https://ec2.us-east-1.amazonaws.com/": dial tcp 192.0.2.80:443: i/o timeout
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: Deployment
        metadata: { name: control-plane-operator, namespace: clusters-demo }
        spec:
          template:
            spec:
              containers:
                - { name: control-plane-operator, env: [{ name: HTTPS_PROXY, value: 'http://proxy.example.com:3128' }] }
      - kind: Deployment
        metadata: { name: cloud-controller-manager, namespace: clusters-demo }
        spec:
          template:
            spec:
              containers:
                - {
                    name: cloud-controller-manager,
                    env: [{ name: HTTPS_PROXY, value: 'http://proxy.example.com:3128' }],
                  }
