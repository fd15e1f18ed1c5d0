format: 1
id: oauth-url-ipv6-without-brackets
title: The OAuth URL holds an IPv6 address without brackets, and kube-apiserver cannot start
severity: critical
mode: configuration
confidence: confirmed
explanation: OAuth is published by NodePort on an IPv6 address, which the operator puts into URLs as it is. kube-apiserver cannot parse its OAuth metadata and exits.
remedy: |
  Move the hosted cluster to a release with the fix.
  On this release, a DNS name in each `nodePort.address` under `spec.services` should avoid it (not tried).
match:
  plane:
    object: { kind: HostedControlPlane }
    where: plane.status.oauthCallbackURLTemplate.matches('^https://([0-9a-fA-F]*:[0-9a-fA-F]*:|x-ipv6-)')
    quote: plane.status.oauthCallbackURLTemplate
confirm:
  - check: kube-apiserver is crashing
    match:
      crash:
        condition:
          {
            kind: Pod,
            name: 'kube-apiserver-*',
            type: [Waiting, Terminated, LastTerminated],
            reason: [CrashLoopBackOff, Error],
          }
defects: [{ id: OCPBUGS-100140 }]
explains:
  - { kind: [Deployment, Pod], name: 'kube-apiserver*', in: control-plane }
source:
  [
    openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/hostedcontrolplane_controller.go,
    openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/v2/kas/oauth.go,
  ]
examples:
  - name: the address is bare
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: Agent } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: HostedControlPlane
        metadata: { name: demo, namespace: clusters-demo }
        status: { oauthCallbackURLTemplate: 'https://2001:db8::10:30443/oauth2callback/[identity-provider-name]' }
      - kind: Pod
        metadata: { name: kube-apiserver-7c9d-b2x4z, namespace: clusters-demo }
        spec:
          containers:
            - { name: kube-apiserver }
        status:
          containerStatuses:
            - {
                name: kube-apiserver,
                state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container } },
              }
    confidence: confirmed
  - name: the address is in brackets
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: Agent } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: HostedControlPlane
        metadata: { name: demo, namespace: clusters-demo }
        status: { oauthCallbackURLTemplate: 'https://[2001:db8::10]:30443/oauth2callback/[identity-provider-name]' }
      - kind: Pod
        metadata: { name: kube-apiserver-7c9d-b2x4z, namespace: clusters-demo }
        spec:
          containers:
            - { name: kube-apiserver }
        status:
          containerStatuses:
            - {
                name: kube-apiserver,
                state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container } },
              }
