format: 1
id: aws-storage-drivers-bypass-proxy
title: The CSI drivers lack the proxy settings and cannot reach AWS to provision volumes
severity: error
mode: recurring
explanation: The management cluster goes out through a proxy, but this build does not pass that on to cluster-storage-operator, nor so to the drivers it starts. Claims in the guest stay Pending.
remedy: |
  Move the hosted cluster to a release with the fix. Edits to the Deployments are reverted.
  Until then, let the management cluster's nodes reach the EC2 and STS endpoints without the proxy.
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
        regex: 'amazonaws\.com|EC2|CreateVolume|provision volume'
        log: { pod: 'aws-ebs-csi-driver-controller-*' }
        event: { reason: ProvisioningFailed, in: guest }
      - contains: ebs.csi.aws.com
        event: { reason: ExternalProvisioning, in: guest }
        where: failure.minutes >= 10.0 && failure.object.status.phase == 'Pending'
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
    object: { kind: Deployment, name: cluster-storage-operator, in: control-plane }
  direct:
    each: workload.containers()
    where: direct.name == 'cluster-storage-operator' && direct.env('HTTP_PROXY') == '' && direct.env('HTTPS_PROXY') == ''
    quote: direct.name
defects: [{ id: OCPBUGS-105282 }]
explains:
  - { kind: PersistentVolumeClaim, in: guest }
  - { kind: ClusterOperator, name: storage }
  - { kind: [Deployment, Pod], name: 'aws-ebs-csi-driver-controller*', in: control-plane }
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/v2/storage/deployment.go
examples:
  - name: only the control-plane-operator has the proxy
    expect: match
    logs:
      clusters-demo/aws-ebs-csi-driver-controller-6d5f7c9b8-x2k4q/csi-driver: |
        E0105 10:00:00.000000       1 driver.go:108] could not create volume in EC2: Post "https://ec2.us-east-1.amazonaws.com/": dial tcp 192.0.2.80:443: i/o timeout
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
        metadata: { name: cluster-storage-operator, namespace: clusters-demo }
        spec:
          template:
            spec:
              containers:
                - { name: cluster-storage-operator }
  - name: both have it
    expect: no-match
    logs:
      clusters-demo/aws-ebs-csi-driver-controller-6d5f7c9b8-x2k4q/csi-driver: |
        E0105 10:00:00.000000       1 driver.go:108] could not create volume in EC2: Post "https://ec2.us-east-1.amazonaws.com/": dial tcp 192.0.2.80:443: i/o timeout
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
        metadata: { name: cluster-storage-operator, namespace: clusters-demo }
        spec:
          template:
            spec:
              containers:
                - {
                    name: cluster-storage-operator,
                    env: [{ name: HTTPS_PROXY, value: 'http://proxy.example.com:3128' }],
                  }
