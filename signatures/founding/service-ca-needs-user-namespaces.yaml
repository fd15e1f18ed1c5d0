format: 1
id: service-ca-needs-user-namespaces
title: service-ca cannot start on workers of 4.17 to 4.19, which lack user namespaces
severity: critical
confidence: confirmed
explanation: >-
  Its manifests come from the 4.21 control plane, but it runs on the older NodePool. Without it no serving certificate
  is issued, and many operators fall with it. Workers may lag by three minors, so this is no mistake of the user's.
remedy: |
  Move the hosted cluster to a 4.21 payload built after 2025-11-25, or use workers of 4.20 or newer (inferred, not tried).
  Upgrading the HyperShift operator does not help, and edits to the Deployment are reverted.
match:
  error:
    any:
      - event: { in: guest, namespace: 'openshift-service-ca*' }
        contains: [the feature gate "UserNamespacesSupport" is disabled, set spec.HostUsers]
      - log: { in: guest }
        contains: [the feature gate "UserNamespacesSupport" is disabled, set spec.HostUsers, openshift-service-ca]
confirm:
  - check: the pod sets hostUsers
    match:
      pod:
        object: { kind: Pod, namespace: '{{ error.namespace }}', name: '{{ error.name }}' }
        where: pod.spec.hostUsers == false
        quote: pod.spec.hostUsers
  - check: a worker runs a kubelet of 1.30 to 1.32
    match:
      node:
        object: { kind: Node, in: guest }
        where: node.status.nodeInfo.kubeletVersion.matches('^v1\\.3[012]\\.')
        quote: node.status.nodeInfo.kubeletVersion
suspect:
  what: Whether the service-ca pods in the guest cluster are refused a sandbox
  collect: hypershift dump cluster --name {{ cluster.name }} --namespace {{ cluster.namespace }} --dump-guest-cluster --artifact-dir dump
  match:
    hosted:
      object: { kind: HostedCluster }
      where: >-
        minorsBetween('4.21', cluster.version) == 0 && cluster.version.contains('-')
        && hosted.status.version.history[0].state == 'Partial' && hosted.condition('Available').status == 'True'
        && (buildDate(cluster.version) == '' || (buildDate(cluster.version) >= '2025-11-07' && buildDate(cluster.version) <= '2025-11-25'))
      quote: hosted.status.version.history[0].version
    pool:
      object: { kind: NodePool }
      where: minorsBetween(pool.status.version, '4.21') >= 2 && minorsBetween(pool.status.version, '4.21') <= 4
      quote: pool.status.version
explains: [serving-certificate-not-issued, { kind: ClusterOperator, name: service-ca }]
defects:
  - id: OCPBUGS-65713
    introduced: { branch: '4.21', date: 2025-11-07 }
keywords: [hostUsers, version skew, NodePool, tls secret not found]
examples:
  - name: the guest shows the refusal
    expect: match
    confidence: confirmed
    status: affected
    objects: &management
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions: [{ type: Available, status: 'True' }]
          version: { history: [{ state: Partial, version: 4.21.0-0.nightly-2025-11-15-101010 }] }
      - { kind: NodePool, metadata: { name: pool, namespace: clusters }, spec: { clusterName: demo }, status: { version: 4.19.3 } }
    guest:
      events:
        - kind: Pod
          namespace: openshift-service-ca
          name: service-ca-7c9d8f6b54-q4n8v
          reason: FailedCreatePodSandBox
          message: &refusal 'Failed to create pod sandbox: the feature gate "UserNamespacesSupport" is disabled: can''t set spec.HostUsers'
      objects:
        - { kind: Pod, metadata: { name: service-ca-7c9d8f6b54-q4n8v, namespace: openshift-service-ca }, spec: { hostUsers: false } }
        - { kind: Node, metadata: { name: worker-a }, status: { nodeInfo: { kubeletVersion: v1.32.5 } } }
  - name: without the guest, the versions only make it possible
    expect: match
    confidence: possible
    objects: *management
  - name: another workload is refused
    expect: no-match
    objects: *management
    guest:
      events:
        - { kind: Pod, namespace: shop, name: cart-0, reason: FailedCreatePodSandBox, message: *refusal }
