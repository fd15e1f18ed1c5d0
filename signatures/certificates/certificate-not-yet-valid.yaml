format: 1
id: certificate-not-yet-valid
title: A certificate is not valid yet, so a clock is wrong
severity: error
explanation: >-
  The host that checks the certificate believes it is earlier than the certificate's start date. Either its clock is
  behind or the issuer's was ahead, often because a hardware clock holds local time or NTP is unreachable.
remedy: |
  Compare `date -u` and `chronyc tracking` on the host that reports this and on the host that issued the certificate.
  Correct NTP and the BIOS or hypervisor clock. If the issuer was wrong, issue the certificate again, which for an install means new Ignition files.
match:
  error:
    contains:
      - 'x509: certificate has expired or is not yet valid'
      - is before
explains:
  - kubelet-node-not-registered
  - kubelet-heartbeat-failing
  - kubelet-has-no-credentials
explainedBy:
  - clock-not-synchronised
source: golang/go src/crypto/x509/verify.go
keywords: [clock skew, ntp, chrony]
examples:
  - name: the clock is five hours behind
    expect: match
    paste: |
      Get "https://api-int.demo.example.com:6443/healthz": x509: certificate has expired or is not yet valid: current time 2025-03-04T10:00:00Z is before 2025-03-04T15:00:00Z
  - name: the certificate has expired
    expect: no-match
    paste: |
      x509: certificate has expired or is not yet valid: current time 2025-03-04T10:00:00Z is after 2025-03-01T08:12:44Z
