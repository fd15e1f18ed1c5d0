format: 1
id: certificate-expired
title: A TLS certificate has expired
severity: critical
explanation: >-
  A certificate in the chain is past its end date, so connections that depend on it fail. Usually a custom certificate
  was not renewed, or the cluster was off or broken while its own certificates were due to rotate.
remedy: |
  Compare the two times in the error. If the current time is wrong, correct that host's clock.
  Otherwise see which certificate it is: `curl -kvI https://{{ error.host }}/`
  If it is a custom certificate, replace it where it is kept, in a cluster its Secret.
  If it is OpenShift's own after a long shutdown, review `oc get csr` and approve the requests of your own nodes.
  If it is kubeadm's, run `kubeadm certs check-expiration`, back up `/etc/kubernetes`, then run `kubeadm certs renew all` and restart the control plane pods.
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
    regex: 'https://(?<host>[^/"\s?]+)|x509: certificate has'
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
