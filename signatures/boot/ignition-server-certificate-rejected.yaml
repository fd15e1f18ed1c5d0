format: 1
id: ignition-server-certificate-rejected
title: Booting machines reject the certificate of {{ error.server }}
severity: error
explanation: >-
  The CA in the machine's Ignition stub did not sign the server's certificate, or the certificate is not valid for
  this name or at the machine's time. Usually the stub comes from another run of the installer, a load balancer
  terminates TLS, or the hardware clock is wrong.
remedy: |
  Compare `openssl s_client -connect {{ error.server }}` with the CA in the stub, and check the machine's clock.
  If a load balancer presents its own certificate, have it pass TCP through without terminating TLS.
  If the CA differs in a new install, generate all configs again in an empty folder. For a running cluster, use its current stub: `oc extract -n openshift-machine-api secret/worker-user-data --keys=userData --to=-`
match:
  error:
    any:
      - contains:
          - 'GET error: Get '
          - 'x509: certificate signed by unknown authority'
        regex: 'GET error: Get "?https?://(?<server>[^/\s"]+)'
      - contains:
          - 'GET error: Get '
          - 'x509: certificate has expired or is not yet valid'
        regex: 'GET error: Get "?https?://(?<server>[^/\s"]+)'
      - contains:
          - 'GET error: Get '
          - 'x509: '
        regex: 'GET error: Get "?https?://(?<server>[^/\s"]+)'
recovered:
  oneOf:
    - 'GET result: OK'
    - Ignition finished successfully
links:
  - https://github.com/okd-project/okd/issues/165
  - https://github.com/openshift/installer/issues/8475
source: coreos/ignition internal/resource/http.go
examples:
  - name: a stub of another cluster
    expect: match
    paste: 'ignition[812]: GET error: Get "https://api-int.demo.example.com:22623/config/worker": tls: failed to verify certificate: x509: certificate signed by unknown authority'
    binds: { error.server: 'api-int.demo.example.com:22623' }
  - name: no connection
    expect: no-match
    paste: 'ignition[812]: GET error: Get "https://api-int.demo.example.com:22623/config/worker": dial tcp 192.0.2.5:22623: i/o timeout'
