format: 1
id: api-server-hook-polls-wrong-port
title: The kube-apiserver start hook polls port 6443, but the server listens on another
severity: critical
mode: configuration
confidence: confirmed
explanation: The HostedCluster sets its own API server port, while the postStart hook has 6443 written into it. The hook never ends, so the pod never becomes ready.
remedy: |
  Move the hosted cluster to a release with the fix by setting `spec.release.image` on the HostedCluster.
  For a new cluster on this release, leave `spec.networking.apiServer.port` unset. Edits to the Deployment are reverted.
match:
  workload:
    object: { kind: [Deployment, Pod], name: 'kube-apiserver*', in: control-plane }
  server:
    each: workload.containers()
    where: server.name == 'kube-apiserver' && server.ports.all(port, port.containerPort != 6443.0)
    quote: server.ports[0].containerPort
  hook:
    each: server.lifecycle.postStart.exec.command
    where: hook.contains('https://localhost:6443/readyz')
    quote: hook
evidence: [hook, server]
defects: [{ id: OCPBUGS-61334 }]
explains:
  - { kind: [Deployment, Pod], name: 'kube-apiserver*', in: control-plane }
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/v2/assets/kube-apiserver/deployment.yaml
examples:
  - name: the server listens on 7443
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.20.0 } } }
      - kind: Deployment
        metadata: { name: kube-apiserver, namespace: clusters-demo }
        spec:
          template:
            spec:
              containers:
                - {
                    name: kube-apiserver,
                    ports: [{ containerPort: 7443 }],
                    lifecycle:
                      {
                        postStart:
                          {
                            exec:
                              {
                                command:
                                  [/bin/bash, -c, 'until curl -k https://localhost:6443/readyz; do sleep 5; done'],
                              },
                          },
                      },
                  }
  - name: the server listens on the default port
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.20.0 } } }
      - kind: Deployment
        metadata: { name: kube-apiserver, namespace: clusters-demo }
        spec:
          template:
            spec:
              containers:
                - {
                    name: kube-apiserver,
                    ports: [{ containerPort: 6443 }],
                    lifecycle:
                      {
                        postStart:
                          {
                            exec:
                              {
                                command:
                                  [/bin/bash, -c, 'until curl -k https://localhost:6443/readyz; do sleep 5; done'],
                              },
                          },
                      },
                  }
