format: 1
id: client-certificate-expired
title: The API server rejects a client whose certificate has expired
severity: error
explanation: >-
  A client presents an expired certificate and gets 401 Unauthorized. It may be a kubelet or control plane component
  that missed its rotation, or only a forgotten kubeconfig outside the cluster.
remedy: |
  Compare the end date in the error with each suspect's certificate: `openssl x509 -noout -subject -enddate -in /var/lib/kubelet/pki/kubelet-client-current.pem`
  For nodes, review `oc get csr` and approve the requests of your own nodes. On kubeadm clusters use `kubeadm certs check-expiration`.
  For a user or a script, issue a new kubeconfig.
match:
  error:
    contains:
      - Unable to authenticate the request
      - 'x509: certificate has expired or is not yet valid'
    excludes:
      - is before
      - Post "http
      - Post http
explainedBy:
  - kubelet-client-certificate-expired
source:
  - kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/endpoints/filters/authentication.go
  - kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/authentication/request/x509/x509.go
examples:
  - name: an expired client certificate
    expect: match
    paste: |
      E0304 10:00:00.120000 1 authentication.go:73] "Unable to authenticate the request" err="[x509: certificate has expired or is not yet valid: current time 2025-03-04T10:00:00Z is after 2025-03-01T08:12:44Z, verifying certificate SN=41, SKID=, AKID=0A:0B failed: x509: certificate has expired or is not yet valid]"
  - name: a bad token
    expect: no-match
    paste: |
      E0304 10:00:00.120000 1 authentication.go:73] "Unable to authenticate the request" err="invalid bearer token"
