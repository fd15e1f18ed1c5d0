format: 1
id: azure-kms-sidecars-share-metrics-port
title: The two Azure KMS sidecars of kube-apiserver compete for one metrics port
severity: critical
mode: configuration
confidence: confirmed
explanation: With a backup key, the kube-apiserver pod has two KMS sidecars, and this build gives neither a metrics address. The second to start cannot bind the default port, so the pod never becomes ready.
remedy: |
  Move the hosted cluster to a release with the fix.
  Do not remove the backup key to get round this: Secrets that are still encrypted with it would become unreadable.
match:
  workload:
    object: { kind: [Deployment, Pod], name: 'kube-apiserver*', in: control-plane }
    where: workload.containers().exists(c, c.name == 'azure-kms-provider-active' && c.flag('metrics-addr') == '')
  backup:
    each: workload.containers()
    where: backup.name == 'azure-kms-provider-backup' && backup.flag('metrics-addr') == ''
    quote: backup.name
confirm:
  - check: a sidecar cannot bind its port
    optional: true
    match:
      clash:
        contains: address already in use
        log: { container: 'azure-kms-provider-*' }
defects: [{ id: OCPBUGS-34019 }]
explains:
  - { kind: [Deployment, Pod], name: 'kube-apiserver*', in: control-plane }
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/kas/kms/azure.go
examples:
  - name: neither sidecar has a metrics address
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: Azure } }
        status: { version: { desired: { version: 4.16.0 } } }
      - kind: Deployment
        metadata: { name: kube-apiserver, namespace: clusters-demo }
        spec:
          template:
            spec:
              containers:
                - { name: azure-kms-provider-active, args: [--healthz-port=8787] }
                - { name: azure-kms-provider-backup, args: [--healthz-port=8788] }
  - name: each has its own
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: Azure } }
        status: { version: { desired: { version: 4.16.0 } } }
      - kind: Deployment
        metadata: { name: kube-apiserver, namespace: clusters-demo }
        spec:
          template:
            spec:
              containers:
                - { name: azure-kms-provider-active, args: [--metrics-addr=8095] }
                - { name: azure-kms-provider-backup, args: [--metrics-addr=8096] }
