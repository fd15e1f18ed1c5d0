format: 1
id: aws-provider-unknown-rosa-feature-gate
title: The AWS CAPI provider of this release does not know the ROSA feature gate it is given
severity: critical
mode: configuration
confidence: confirmed
explanation: HyperShift operators built in late August 2024 pass this gate to every AWS provider, and those of 4.15 and older exit on it. No machines are created or removed.
remedy: Upgrade the HyperShift operator. Edits to the Deployment are reverted.
match:
  workload:
    object: { kind: [Deployment, Pod], name: 'capi-provider*', in: control-plane }
    where: minorsBetween(cluster.version, '4.15') >= 0
  provider:
    each: workload.containers()
  gates:
    each: provider.?command.orValue([]) + provider.?args.orValue([])
    where: gates.contains('ROSA=false')
    quote: gates
confirm:
  - check: the provider exits on the gate
    optional: true
    match:
      refusal:
        contains: 'unrecognized feature gate: ROSA'
defects: [{ id: OCPBUGS-39001 }]
explains:
  - { kind: [Deployment, Pod], name: 'capi-provider*', in: control-plane }
  - { kind: [NodePool, MachineDeployment, MachineSet, Machine, AWSMachine], in: control-plane }
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/internal/platform/aws/aws.go
examples:
  - name: the hosted release is 4.15
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.15.28 } } }
      - kind: Deployment
        metadata: { name: capi-provider, namespace: clusters-demo }
        spec:
          template:
            spec:
              containers:
                - { name: manager, args: ['--feature-gates=EKS=false,ROSA=false'] }
  - name: the provider of 4.16 knows the gate
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.16.8 } } }
      - kind: Deployment
        metadata: { name: capi-provider, namespace: clusters-demo }
        spec:
          template:
            spec:
              containers:
                - { name: manager, args: ['--feature-gates=EKS=false,ROSA=false'] }
