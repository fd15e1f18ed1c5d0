format: 1
id: kubevirt-machines-report-overlay-address
title: KubeVirt machines report an overlay address that load balancers may be given
severity: info
role: note
mode: configuration
confidence: possible
explanation: >-
  A Machine lists an address inside the guest's cluster network beside its real one. Unfixed releases make both an
  endpoint, so a guest load balancer loses roughly every second connection.
remedy: 'If connections time out, look for endpoints with two addresses: `oc get endpointslices -n {{ cluster.controlPlaneNamespace }} -o yaml`'
match:
  hosted:
    object: { kind: HostedCluster }
    where: hosted.spec.platform.type == 'KubeVirt' && minorsBetween(cluster.version, '4.23') > 0
  machine:
    object: { kind: Machine, in: control-plane }
    where: machine.status.addresses.exists(a, a.type == 'InternalIP' && !hosted.spec.networking.clusterNetwork.exists(network, a.address.inCidr(network.cidr)))
  overlay:
    each: machine.status.addresses
    where: overlay.type == 'InternalIP' && hosted.spec.networking.clusterNetwork.exists(network, overlay.address.inCidr(network.cidr))
    quote: overlay.address
defects: [{ id: OCPBUGS-95615 }]
source: openshift/hypershift control-plane-operator/hostedclusterconfigoperator/controllers/machine/machine.go
examples:
  - name: the machine reports its management port too
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: KubeVirt }, networking: { clusterNetwork: [{ cidr: 10.132.0.0/14 }] } }
        status: { version: { desired: { version: 4.21.9 } } }
      - kind: Machine
        metadata: { name: workers-b2x4z, namespace: clusters-demo }
        status: { addresses: [{ type: InternalIP, address: 192.0.2.21 }, { type: InternalIP, address: 10.132.0.2 }] }
  - name: it reports only its real address
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: KubeVirt }, networking: { clusterNetwork: [{ cidr: 10.132.0.0/14 }] } }
        status: { version: { desired: { version: 4.21.9 } } }
      - kind: Machine
        metadata: { name: workers-b2x4z, namespace: clusters-demo }
        status: { addresses: [{ type: InternalIP, address: 192.0.2.21 }] }
