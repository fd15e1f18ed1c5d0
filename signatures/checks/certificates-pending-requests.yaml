format: 1
id: certificates-pending-requests
role: check
check:
  topic: certificates
  name: Certificate requests that wait for approval
  passed: No certificate request has waited for more than 10 minutes
  collect: oc adm inspect certificatesigningrequests
title: The request {{ request.metadata.name }} to {{ request.spec.signerName }} waits for approval
severity: warning
explanation: A node whose request is not approved cannot join, or cannot serve logs.
remedy: |
  Check that each comes from a machine of yours: `oc get csr`
  Only then approve it: `oc adm certificate approve {{ request.metadata.name }}`
match:
  request:
    object: { kind: CertificateSigningRequest }
    where: size(request.?status.?conditions.orValue([])) == 0 && minutesSince(request.metadata.creationTimestamp) > 10.0
    quote: request.metadata.creationTimestamp
examples:
  - name: an hour without an answer
    expect: match
    objects:
      - { kind: CertificateSigningRequest, metadata: { name: csr-a, creationTimestamp: '2026-01-01T00:00:00Z' }, spec: { signerName: kubernetes.io/kubelet-serving }, status: {} }
    capturedAt: '2026-01-01T01:00:00Z'
  - name: it was approved
    expect: no-match
    objects:
      - { kind: CertificateSigningRequest, metadata: { name: csr-a, creationTimestamp: '2026-01-01T00:00:00Z' }, spec: { signerName: kubernetes.io/kubelet-serving }, status: { conditions: [{ type: Approved, status: 'True' }] } }
    capturedAt: '2026-01-01T01:00:00Z'
