format: 1
id: image-registry-certificate-rejected
title: The TLS certificate of the registry {{ error.registry }} is not accepted
severity: error
explanation: >-
  The client does not trust the certificate's issuer, or the certificate has expired or lacks the registry's name.
  Usually a private registry's CA, or that of a proxy that inspects TLS, was never added to the cluster.
remedy: |
  See what is presented: `curl -vI https://{{ error.registry }}/v2/`
  For an unknown authority, add the CA to the ConfigMap named by `spec.additionalTrustedCA` of `image.config.openshift.io/cluster`, keyed by the host (`host..port` with a port). Before an install use `additionalTrustBundle` in install-config.yaml, and elsewhere the runtime's `certs.d`.
  For an expired or misnamed certificate, issue the registry a new one with a matching subject alternative name.
match:
  error:
    any:
      - contains: 'x509: certificate signed by unknown authority'
        oneOf:
          - Failed to pull image
          - Back-off pulling image
          - ErrImagePull
          - 'initializing source docker:'
          - pinging container registry
          - pinging docker registry
          - 'reading manifest '
          - failed to pull and unpack image
          - failed to resolve reference
          - Error response from daemon
        excludes:
          - Mirrors also failed
          - ']): '
        regex: '(?:image "|reference "|docker://|registry |manifest \S+ in |https://)(?<registry>[\w-]+[.:][\w.:-]*\w)(?:/|: ).*?(?:x509: )'
      - oneOf:
          - Failed to pull image
          - Back-off pulling image
          - ErrImagePull
          - 'initializing source docker:'
          - pinging container registry
          - pinging docker registry
          - 'reading manifest '
          - failed to pull and unpack image
          - failed to resolve reference
          - Error response from daemon
        excludes:
          - Mirrors also failed
          - ']): '
        regex: '(?:image "|reference "|docker://|registry |manifest \S+ in |https://)(?<registry>[\w-]+[.:][\w.:-]*\w)(?:/|: ).*?(?:x509: )'
      - contains:
          - Mirrors also failed
          - 'x509: certificate signed by unknown authority'
        regex: '\[(?<registry>[\w.:-]+)/[^\]]*?(?:x509: )'
      - contains: Mirrors also failed
        regex: '\[(?<registry>[\w.:-]+)/[^\]]*?(?:x509: )'
recovered:
  contains: Successfully pulled image
explainedBy:
  - proxy-configuration-invalid
source: containers/image docker/docker_client.go
keywords: [x509, unknown authority, additionalTrustedCA, additionalTrustBundle]
examples:
  - name: a private CA
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Failed to pull image "registry.example.com/shop/web:1.4": initializing source docker://registry.example.com/shop/web:1.4: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": tls: failed to verify certificate: x509: certificate signed by unknown authority'
    binds: { error.registry: registry.example.com }
  - name: the mirror is not trusted
    expect: match
    paste: 'Failed to pull image "quay.io/shop/web@sha256:0a1b": initializing source docker://quay.io/shop/web@sha256:0a1b: (Mirrors also failed: [mirror.example.com:5000/shop/web@sha256:0a1b: pinging container registry mirror.example.com:5000: Get "https://mirror.example.com:5000/v2/": x509: certificate signed by unknown authority]): quay.io/shop/web@sha256:0a1b: pinging container registry quay.io: Get "https://quay.io/v2/": dial tcp 192.0.2.7:443: i/o timeout'
    binds: { error.registry: 'mirror.example.com:5000' }
  - name: the peer is no registry
    expect: no-match
    paste: 'Get "https://api.example.com:6443/version": x509: certificate signed by unknown authority'
