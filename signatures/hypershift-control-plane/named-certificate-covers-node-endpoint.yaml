format: 1
id: named-certificate-covers-node-endpoint
title: A named certificate covers {{ host }}, the address through which nodes join
severity: error
mode: configuration
explanation: >-
  Nodes trust only the hosted cluster's own root CA. When a custom serving certificate has the name of the published API
  endpoint, the API server presents that instead, and new nodes cannot verify it. Operators with the fix refuse this
  configuration.
remedy: |
  Check on a machine that does not join for certificate signed by unknown authority: `journalctl -u kubelet`
  Give the named certificate a DNS name of its own, such as one set in spec.kubeAPIServerDNSName, and take this name out of its names and SANs.
match:
  hosted:
    object: { kind: HostedCluster, in: control-plane }
    where: '!(''hypershift.openshift.io/disable-pki-reconciliation'' in hosted.metadata.?annotations.orValue({})) && hosted.spec.platform.?aws.?endpointAccess.orValue(''Public'') == ''Public'''
    quote: hosted.spec.configuration.apiServer.servingCerts.namedCertificates
  service:
    each: hosted.spec.services
    where: service.service == 'APIServer'
  certificate:
    each: hosted.spec.configuration.apiServer.servingCerts.namedCertificates
  host:
    each: certificate.names
    where: host in [service.servicePublishingStrategy.?loadBalancer.?hostname.orValue(''), service.servicePublishingStrategy.?route.?hostname.orValue(''), service.servicePublishingStrategy.?nodePort.?address.orValue('')]
  pool:
    object: { kind: NodePool, in: control-plane }
    where: pool.?status.?replicas.orValue(0.0) == 0.0 && pool.?spec.?replicas.orValue(1.0) > 0.0
explains:
  - { kind: [NodePool, Machine], in: control-plane }
  - certificate-authority-unknown
defects: [{ id: OCPBUGS-53261 }]
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/validations/ocpapiserver.go
examples:
  - name: the names are the same
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec:
          platform: { type: Agent }
          configuration: { apiServer: { servingCerts: { namedCertificates: [{ names: [api.demo.example.com] }] } } }
          services:
            - service: APIServer
              servicePublishingStrategy: { type: NodePort, nodePort: { address: api.demo.example.com } }
      - { kind: NodePool, metadata: { namespace: clusters, name: workers }, spec: { clusterName: demo, replicas: 2 } }
  - name: the certificate has its own name
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec:
          platform: { type: Agent }
          configuration: { apiServer: { servingCerts: { namedCertificates: [{ names: [public.demo.example.com] }] } } }
          services:
            - service: APIServer
              servicePublishingStrategy: { type: NodePort, nodePort: { address: api.demo.example.com } }
      - { kind: NodePool, metadata: { namespace: clusters, name: workers }, spec: { clusterName: demo, replicas: 2 } }
