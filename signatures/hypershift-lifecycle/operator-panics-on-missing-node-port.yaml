format: 1
id: operator-panics-on-missing-node-port
title: The HyperShift operator panics, because a NodePort strategy for the API server has no address
severity: critical
mode: recurring
confidence: confirmed
explanation: >-
  A HostedCluster publishes its APIServer service with type NodePort but has no nodePort block, and validation reads that block
  without checking. The cluster is never reconciled; if the panic ends the operator, no other cluster is either.
remedy: |
  Find the cluster: `oc get hostedcluster -A -o custom-columns='NAME:.metadata.name,SERVICES:.spec.services'`
  Give its APIServer entry a servicePublishingStrategy.nodePort.address; where spec.services is immutable, the cluster has to be created again.
  Upgrade the HyperShift operator to a build with the fix, which reports the missing block instead.
match:
  panic:
    contains: [getNodePortIP, validateNodePortVsServiceNetwork, nil pointer dereference]
confirm:
  - check: the API server is published as NodePort without a nodePort block
    optional: true
    match:
      hosted:
        object: { kind: HostedCluster, in: control-plane }
      service:
        each: hosted.spec.services
        where: service.service == 'APIServer' && service.servicePublishingStrategy.type == 'NodePort' && !has(service.servicePublishingStrategy.nodePort)
        quote: service.servicePublishingStrategy.type
explains:
  - { kind: [HostedCluster, HostedControlPlane, NodePool], in: control-plane }
  - { kind: [Deployment, Pod], namespace: hypershift, name: 'operator*' }
defects:
  - id: OCPBUGS-44436
    introduced: { date: 2023-11-02 }
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
examples:
  - name: the nodePort block is missing
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: "panic: runtime error: invalid memory address or nil pointer dereference\n[signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x2f1a3b4]\n\ngoroutine 812 [running]:\ngithub.com/openshift/hypershift/hypershift-operator/controllers/hostedcluster.getNodePortIP(...)\n\t/hypershift/hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go:400 +0x54\ngithub.com/openshift/hypershift/hypershift-operator/controllers/hostedcluster.validateNodePortVsServiceNetwork(0xc000a1b2c0)\n\t/hypershift/hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go:437 +0x54\n"
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { services: [{ service: APIServer, servicePublishingStrategy: { type: NodePort } }] }
  - name: a panic elsewhere
    expect: no-match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: "panic: runtime error: invalid memory address or nil pointer dereference\n[signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x2f1a3b4]\n\ngoroutine 812 [running]:\ngithub.com/openshift/hypershift/hypershift-operator/controllers/hostedcluster.checkAdvertiseAddressOverlapping(0xc000a1b2c0)\n\t/hypershift/hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go:400 +0x54\n"
