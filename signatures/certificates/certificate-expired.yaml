format: 1
id: certificate-expired
title: A TLS certificate has expired
severity: critical
explanation: >-
  A certificate in the chain is past its end date, so connections that depend on it fail. Usually a custom certificate
  was not renewed, or the cluster was off or broken while its own certificates were due to rotate.
remedy: |
  Find the certificate from the address in the error: `openssl s_client -connect HOST:PORT </dev/null | openssl x509 -noout -subject -issuer -dates`
  Replace a custom certificate in its Secret. On kubeadm clusters run `kubeadm certs check-expiration`, back up `/etc/kubernetes`, then run `kubeadm certs renew all` and restart the control plane pods.
  After a long shutdown of OpenShift, review `oc get csr` and approve the requests of your own nodes.
  If the current time in the error is wrong, correct that host's clock instead.
match:
  error:
    contains: 'x509: certificate has expired or is not yet valid'
    excludes:
      - is before
      - Unable to authenticate the request
      - failed calling webhook
      - failed to apply IDP
      - LDAP Result Code
      - could not validate route hostname
      - oidc authenticator
      - Unable to retrieve available updates
      - pinging container registry
      - ailed to pull image
explains:
  - kubelet-node-not-registered
  - kubelet-heartbeat-failing
source: golang/go src/crypto/x509/verify.go
keywords: [x509, notAfter, renewal]
examples:
  - name: a server certificate is past its end date
    expect: match
    paste: |
      Unable to connect to the server: tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2025-03-04T10:00:00Z is after 2025-03-01T08:12:44Z
  - name: older Go gives no dates
    expect: match
    paste: |
      Unable to connect to the server: x509: certificate has expired or is not yet valid
  - name: the certificate starts in the future
    expect: no-match
    paste: |
      x509: certificate has expired or is not yet valid: current time 2025-03-04T10:00:00Z is before 2025-03-04T15:00:00Z
