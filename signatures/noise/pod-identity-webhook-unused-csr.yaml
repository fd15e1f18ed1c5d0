format: 1
id: pod-identity-webhook-unused-csr
title: The AWS pod identity webhook asks for a certificate that it does not need
severity: info
role: noise
explanation: Older releases refuse this request on healthy clusters too. The webhook serves with the certificate from its Secret.
match:
  line:
    contains:
      [
        cannot create certificate signing request,
        'openshift-cloud-credential-operator:pod-identity-webhook',
        is forbidden,
      ]
    log: {}
source: kubernetes/kubernetes staging/src/k8s.io/client-go/util/certificate/csr/csr.go
examples:
  - name: the webhook is refused
    expect: match
    logs:
      openshift-cloud-credential-operator/pod-identity-webhook-7c9d-b2x4z/pod-identity-webhook: |
        E0105 10:00:00.000000       1 certificate_manager.go:437] cannot create certificate signing request: certificatesigningrequests.certificates.k8s.io is forbidden: User "system:serviceaccount:openshift-cloud-credential-operator:pod-identity-webhook" cannot create resource
  - name: a kubelet is refused
    expect: no-match
    logs:
      openshift-cloud-credential-operator/pod-identity-webhook-7c9d-b2x4z/pod-identity-webhook: |
        E0105 10:00:00.000000       1 certificate_manager.go:437] cannot create certificate signing request: certificatesigningrequests.certificates.k8s.io is forbidden: User "system:anonymous" cannot create resource
