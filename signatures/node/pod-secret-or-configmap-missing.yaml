format: 1
id: pod-secret-or-configmap-missing
title: A pod needs the {{ error.sort }} {{ error.item }}, which does not exist
severity: error
explanation: >-
  The pod mounts it or takes variables from it, and waits until it is in the pod's own namespace. It was left out or
  misspelt, or the job or operator that should create it has failed.
remedy: |
  Compare the name with what exists: `oc get {{ error.sort }} -n {{ error.about.namespace }}`
  If a job or operator makes it, read that one's log. Otherwise create it or correct the reference; the pod then starts by itself.
match:
  error:
    any:
      - oneOf: [MountVolume.SetUp failed for volume, CreateContainerConfigError, 'Error: secret ', 'Error: configmap ']
        regex: '(?<sort>secret|configmap)s? \\?"(?<item>[^"\\]+)\\?" not found'
      - condition: { type: Waiting, reason: CreateContainerConfigError }
        regex: '^(?<sort>secret|configmap)s? "(?<item>[^"]+)" not found'
    # Platform and hosted control plane pods wait for what their operators have yet to make, and controllers make the rest.
    where: >-
      !error.namespace.matches('^(openshift|clusters|ocm)-')
      && (error.namespace == '' || error.namespace != cluster.controlPlaneNamespace)
      && !error.item.matches('^(kube-root-ca|openshift-service-ca)[.]crt$|-(token|dockercfg)-[a-z0-9]{5}$')
      && (error.namespace != '' || error.pasted && !error.text.matches('openshift-|\\(UniqueName: ')
      && !error.item.matches('-tls$|serving-cert|metrics'))
unless:
  - check: a Service asks service-ca for it
    match:
      service:
        object: { kind: Service, namespace: '{{ error.namespace }}' }
        where: >-
          error.item in [service.annotation('service.beta.openshift.io/serving-cert-secret-name'),
          service.annotation('service.alpha.openshift.io/serving-cert-secret-name')]
recovered:
  oneOf: [Started container, Container started]
  excludes: [containerID=]
explains:
  - pod-volumes-timed-out
source:
  - kubernetes/kubernetes pkg/volume/configmap/configmap.go
  - kubernetes/kubernetes pkg/kubelet/kubelet_pods.go
keywords: [FailedMount, CreateContainerConfigError]
examples:
  - name: a mounted Secret
    expect: match
    events:
      - { kind: Pod, namespace: shop, name: cart-0, reason: FailedMount, message: 'MountVolume.SetUp failed for volume "db" : secret "db-login" not found' }
    objects:
      - { kind: Service, metadata: { name: cart, namespace: shop } }
    binds: { error.sort: secret, error.item: db-login }
    confidence: likely
  - name: a ConfigMap of variables
    expect: match
    objects:
      - kind: Pod
        metadata: { name: cart-0, namespace: shop }
        status:
          containerStatuses:
            - { name: cart, state: { waiting: { reason: CreateContainerConfigError, message: 'configmap "cart-env" not found' } } }
    binds: { error.item: cart-env }
  - name: a pasted event
    expect: match
    paste: 'Warning  Failed  12s (x8 over 2m)  kubelet  Error: secret "db-login" not found'
  - name: service-ca is to issue it
    expect: no-match
    events:
      - { kind: Pod, namespace: shop, name: cart-0, reason: FailedMount, message: 'MountVolume.SetUp failed for volume "tls" : secret "cart-cert" not found' }
    objects:
      - { kind: Service, metadata: { name: cart, namespace: shop, annotations: { service.beta.openshift.io/serving-cert-secret-name: cart-cert } } }
  - name: a hosted control plane's operator has not made it yet
    expect: no-match
    events:
      - { kind: Pod, namespace: tenants-demo, name: cluster-api-0, reason: FailedMount, message: 'MountVolume.SetUp failed for volume "kubeconfig" : secret "demo-kubeconfig" not found' }
    objects:
      - { kind: HostedCluster, metadata: { name: demo, namespace: tenants } }
  - name: a new namespace has no root certificate yet
    expect: no-match
    paste: 'MountVolume.SetUp failed for volume "kube-api-access-x2x7k" : configmap "kube-root-ca.crt" not found'
  - name: a kubelet's line that does not say whose pod it is
    expect: no-match
    paste: 'Error: MountVolume.SetUp failed for volume "ca" (UniqueName: "kubernetes.io/configmap/7d1e-ca") pod "apiserver-0" (UID: "7d1e") : configmap "client-ca" not found'
