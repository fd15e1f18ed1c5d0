format: 1
id: aws-cloud-config-without-subnet-panics
title: The control-plane-operator panics because the AWS cloud provider config has no subnet
severity: critical
mode: recurring
confidence: confirmed
explanation: The subnet in cloudProviderConfig is optional, but this build reads its ID without checking that it is there. The control plane is not reconciled.
remedy: |
  Setting `spec.platform.aws.cloudProviderConfig.subnet.id` on the HostedCluster should avoid it (not tried).
  Or move the hosted cluster to a release with the fix.
match:
  error:
    contains: [nil pointer dereference, cloud_controller_manager/aws, adaptConfig]
confirm:
  - check: the cloud provider config has no subnet
    match:
      hosted:
        object: { kind: HostedCluster }
        where: '!hosted.spec.platform.?aws.?cloudProviderConfig.?subnet.hasValue()'
recovered:
  contains: [Successfully reconciled, hostedcontrolplane]
  log: { component: control-plane-operator }
defects: [{ id: OCPBUGS-38358 }]
explains:
  - { kind: [HostedCluster, HostedControlPlane, ControlPlaneComponent] }
  - { kind: [Deployment, Pod], name: 'control-plane-operator*', in: control-plane }
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/v2/cloud_controller_manager/aws/config.go
examples:
  - name: there is no subnet
    expect: match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        panic: runtime error: invalid memory address or nil pointer dereference

        goroutine 388 [running]:
        github.com/openshift/hypershift/control-plane-operator/controllers/hostedcontrolplane/v2/cloud_controller_manager/aws.adaptConfig({0x5a1, 0xc000b2})
        	/hypershift/control-plane-operator/controllers/hostedcontrolplane/v2/cloud_controller_manager/aws/config.go:22 +0x5d
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS, aws: { cloudProviderConfig: { vpc: vpc-0a1b } } } }
        status: { version: { desired: { version: 4.20.3 } } }
  - name: the subnet has since been set
    expect: no-match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        panic: runtime error: invalid memory address or nil pointer dereference

        goroutine 388 [running]:
        github.com/openshift/hypershift/control-plane-operator/controllers/hostedcontrolplane/v2/cloud_controller_manager/aws.adaptConfig({0x5a1, 0xc000b2})
        	/hypershift/control-plane-operator/controllers/hostedcontrolplane/v2/cloud_controller_manager/aws/config.go:22 +0x5d
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS, aws: { cloudProviderConfig: { vpc: vpc-0a1b, subnet: { id: subnet-0a1b } } } } }
        status: { version: { desired: { version: 4.20.3 } } }
