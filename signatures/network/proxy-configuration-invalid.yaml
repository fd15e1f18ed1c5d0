format: 1
id: proxy-configuration-invalid
title: The cluster-wide proxy configuration is invalid
severity: error
explanation: The network operator validates the Proxy object before it publishes the settings. A URL or `noProxy` entry is malformed, a readiness endpoint failed, or the `trustedCA` ConfigMap is missing or holds no certificate.
remedy: |
  Read the settings: `oc get proxy cluster -o yaml`
  Correct the field that the message names: `oc edit proxy cluster`
  The `trustedCA` ConfigMap belongs in `openshift-config` and needs PEM certificates under the key `ca-bundle.crt`. Changing the Proxy object can reboot the nodes, one at a time.
match:
  error:
    oneOf:
      - The configuration is invalid for proxy
      - failed to validate trustedCA for proxy
      - Failed to validate trustedCA for proxy
      - failed to validate configmap reference for proxy trustedCA
      - failed to validate trust bundle for proxy trustedCA
source:
  - openshift/cluster-network-operator pkg/controller/proxyconfig/controller.go
  - openshift/cluster-network-operator pkg/controller/proxyconfig/validation.go
examples:
  - name: noProxy has a stray space
    expect: match
    objects:
      - kind: ClusterOperator
        metadata: { name: network }
        status:
          conditions:
            - type: Degraded
              status: 'True'
              reason: InvalidProxyConfig
              message: "The configuration is invalid for proxy 'cluster' (invalid noProxy: example .com). Use 'oc edit proxy.config.openshift.io cluster' to fix."
  - name: the proxy is accepted
    expect: no-match
    paste: Reconciling proxy 'cluster' complete
  - name: the operator's log
    expect: match
    paste: '2025/03/04 10:00:00 Failed to validate trustedCA for proxy ''cluster'': failed to get trustedCA configmap for proxy cluster: configmaps "corp-ca" not found'
