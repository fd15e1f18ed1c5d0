format: 1
id: aws-cloud-controller-has-no-proxy
title: The AWS cloud controller manager was not given the management cluster's proxy settings
severity: warning
role: note
mode: configuration
explanation: The control-plane-operator has proxy settings and the cloud controller manager has none. That does no harm as long as AWS can also be reached directly.
remedy: If the proxy is the only way out, move the hosted cluster to a release with the fix.
match:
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
subject: workload
defects: [{ id: OCPBUGS-99288 }]
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/v2/cloud_controller_manager/aws/component.go
examples:
  - name: only the control-plane-operator has the proxy
    expect: match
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
