format: 1
id: trust-anchor-copy-not-recursive
title: openshift-apiserver cannot start because its trust bundle is copied without -r
severity: critical
mode: configuration
confidence: confirmed
explanation: The init container oas-trust-anchor-generator copies the image's trust store with a plain cp. That fails in images whose trust store has a subdirectory.
remedy: Move the hosted cluster to a release with the fix by setting `spec.release.image` on the HostedCluster. Edits to the Deployment are reverted.
match:
  crash:
    condition:
      { kind: Pod, name: 'openshift-apiserver-*', type: [Waiting, Terminated], reason: [CrashLoopBackOff, Error] }
    where: crash.container == 'oas-trust-anchor-generator'
  pod:
    object: { kind: Pod, namespace: '{{ crash.namespace }}', name: '{{ crash.name }}' }
  generator:
    each: pod.initContainers()
  script:
    each: generator.?command.orValue([]) + generator.?args.orValue([])
    where: script.contains('cp -f /etc/pki/ca-trust/extracted/pem/*')
    quote: script
evidence: [script, crash]
confirm:
  - check: cp complains of a directory
    optional: true
    match:
      complaint:
        contains: omitting directory
        log: { container: oas-trust-anchor-generator }
defects: [{ id: OCPBUGS-38925 }]
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/oapi/deployment.go
keywords: ['cp: -r not specified; omitting directory']
examples:
  - name: the old script crashes
    expect: match
    logs:
      clusters-demo/openshift-apiserver-6d5f7c9b8-x2k4q/oas-trust-anchor-generator: |
        cp: -r not specified; omitting directory '/etc/pki/ca-trust/extracted/pem/directory-hash'
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.16.9 } } }
      - kind: Pod
        metadata: { name: openshift-apiserver-6d5f7c9b8-x2k4q, namespace: clusters-demo }
        spec:
          initContainers:
            - {
                name: oas-trust-anchor-generator,
                command: [/bin/bash, -c, 'cp -f /etc/pki/ca-trust/extracted/pem/* /run/ca-trust-generated/'],
              }
        status:
          initContainerStatuses:
            - {
                name: oas-trust-anchor-generator,
                state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container } },
              }
    confidence: confirmed
  - name: the old script works in an image without the subdirectory
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.16.2 } } }
      - kind: Pod
        metadata: { name: openshift-apiserver-6d5f7c9b8-x2k4q, namespace: clusters-demo }
        spec:
          initContainers:
            - {
                name: oas-trust-anchor-generator,
                command: [/bin/bash, -c, 'cp -f /etc/pki/ca-trust/extracted/pem/* /run/ca-trust-generated/'],
              }
        status:
          initContainerStatuses:
            - { name: oas-trust-anchor-generator, state: { terminated: { exitCode: 0, reason: Completed } } }
