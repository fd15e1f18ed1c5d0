format: 1
id: serving-certificate-not-issued
title: Pods wait for serving certificates that service-ca has not issued
severity: error
role: symptom
explanation: >-
  A Service asks service-ca for this Secret. That is normal early in an install; if it lasts, look at the pods in
  openshift-service-ca and openshift-service-ca-operator.
match:
  error:
    contains: [MountVolume.SetUp failed for volume, not found]
    regex: 'secret "(?<secret>[^"]+)" not found'
  asked:
    any:
      - object: { kind: Service, namespace: '{{ error.namespace }}' }
        where: >-
          asked.annotation('service.beta.openshift.io/serving-cert-secret-name') == error.secret
          || asked.annotation('service.alpha.openshift.io/serving-cert-secret-name') == error.secret
        quote: error.secret
      - each: '[error.secret]'
        where: error.namespace.startsWith('openshift-') && asked.matches('-tls$|serving-cert|metrics-certs')
explainedBy:
  - { namespace: 'openshift-service-ca*' }
  - { kind: ClusterOperator, name: service-ca }
source: kubernetes/kubernetes pkg/volume/util/operationexecutor/operation_generator.go
examples:
  - name: a Service names the Secret
    expect: match
    events:
      - { kind: Pod, namespace: shop, name: cart-0, reason: FailedMount, message: 'MountVolume.SetUp failed for volume "tls" : secret "cart-cert" not found' }
    objects:
      - { kind: Service, metadata: { name: cart, namespace: shop, annotations: { service.beta.openshift.io/serving-cert-secret-name: cart-cert } } }
  - name: a Secret of the user's own
    expect: no-match
    events:
      - { kind: Pod, namespace: shop, name: cart-0, reason: FailedMount, message: 'MountVolume.SetUp failed for volume "db" : secret "db-login" not found' }
    objects:
      - { kind: Service, metadata: { name: cart, namespace: shop } }
