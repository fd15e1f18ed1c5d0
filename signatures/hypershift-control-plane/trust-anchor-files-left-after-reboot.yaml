format: 1
id: trust-anchor-files-left-after-reboot
title: openshift-apiserver cannot overwrite the trust bundle that it wrote before a reboot
severity: error
explanation: After a management node reboots, the init container oas-trust-anchor-generator runs again in the same volume, and may not replace the read-only files from its first run.
remedy: |
  Confirm the refusal: `oc logs -n {{ cluster.controlPlaneNamespace }} {{ crash.name }} -c oas-trust-anchor-generator`
  Deleting the stuck pod should give its replacement an empty volume (not tried): `oc delete pod -n {{ cluster.controlPlaneNamespace }} {{ crash.name }}`
  Move the hosted cluster to a release with the fix, or it recurs at the next reboot.
mode: configuration
match:
  error:
    contains: /run/ca-trust-generated
    oneOf: [Permission denied, permission denied]
confirm:
  - check: the init container is still failing
    match:
      crash:
        condition:
          { kind: Pod, name: 'openshift-apiserver-*', type: [Waiting, Terminated], reason: [CrashLoopBackOff, Error] }
        where: crash.container == 'oas-trust-anchor-generator'
defects: [{ id: OCPBUGS-61829 }]
explains:
  - { kind: [Deployment, Pod], name: 'openshift-apiserver*', in: control-plane }
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/v2/assets/openshift-apiserver/deployment.yaml
examples:
  - name: the second run is denied
    expect: match
    logs:
      clusters-demo/openshift-apiserver-6d5f7c9b8-x2k4q/oas-trust-anchor-generator: |
        cp: cannot remove '/run/ca-trust-generated/directory-hash/0a775a30.0': Permission denied
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.19.10 } } }
      - kind: Pod
        metadata: { name: openshift-apiserver-6d5f7c9b8-x2k4q, namespace: clusters-demo }
        spec:
          initContainers:
            - { name: oas-trust-anchor-generator }
        status:
          initContainerStatuses:
            - {
                name: oas-trust-anchor-generator,
                state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container } },
              }
    confidence: likely
  - name: a fixed script is denied once, changes the mode and completes
    expect: no-match
    logs:
      clusters-demo/openshift-apiserver-6d5f7c9b8-x2k4q/oas-trust-anchor-generator: |
        rm: cannot remove '/run/ca-trust-generated/directory-hash/0a775a30.0': Permission denied
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.21.0 } } }
      - kind: Pod
        metadata: { name: openshift-apiserver-6d5f7c9b8-x2k4q, namespace: clusters-demo }
        spec:
          initContainers:
            - { name: oas-trust-anchor-generator }
        status:
          initContainerStatuses:
            - { name: oas-trust-anchor-generator, state: { terminated: { exitCode: 0, reason: Completed } } }
