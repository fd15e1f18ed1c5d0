format: 1
id: klusterlet-distrusts-hub
title: A managed cluster does not trust the certificate of its hub's API server
severity: error
explanation: >-
  The agent's kubeconfig holds the CA that the hub had at import. The hub's API certificate has since been replaced, or
  something in between presents its own.
remedy: |
  From the managed cluster, see who signed what it is shown: `openssl s_client -connect HUB_API:6443 </dev/null | openssl x509 -noout -issuer`
  Make sure that the hub's certificate secret holds the full chain, then apply the cluster's import manifests from the hub again.
match:
  error:
    contains: certificate signed by unknown authority
    oneOf: [' with bootstrap secret "', ' with hub config secret "']
source: open-cluster-management-io/ocm pkg/operator/operators/klusterlet/controllers/ssarcontroller/klusterlet_ssar_controller.go
keywords: [ACM, MCE, HubConnectionDegraded, BootstrapSecretError]
examples:
  - name: the CA is unknown
    expect: match
    paste: |
      Failed to create &SelfSubjectAccessReview{} with bootstrap secret "open-cluster-management-agent" "bootstrap-hub-kubeconfig": Post "https://api.hub.example.com:6443/apis": tls: failed to verify certificate: x509: certificate signed by unknown authority
  - name: the hub is not reached
    expect: no-match
    paste: |
      Failed to create &SelfSubjectAccessReview{} with bootstrap secret "open-cluster-management-agent" "bootstrap-hub-kubeconfig": dial tcp 192.0.2.5:6443: i/o timeout
