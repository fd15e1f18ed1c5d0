format: 1
id: kubelet-serving-certificate-unapproved
title: A kubelet has no serving certificate, so logs, exec and metrics fail on its node
severity: error
mode: recurring
explanation: >-
  The node is Ready, but its kubelet-serving certificate request was never approved. Nodes without a Machine object
  are not approved automatically.
remedy: |
  Find the pending requests: `oc get csr --field-selector spec.signerName=kubernetes.io/kubelet-serving`
  Check that each comes from one of your nodes, then `oc adm certificate approve NAME`.
match:
  error:
    any:
      - contains: no serving certificate available for the kubelet
        where: error.minutes >= 10 || error.pasted
      - contains:
          - 'remote error: tls: internal error'
          - ':10250/'
        where: "(error.minutes >= 10 && error.count >= 20) || error.pasted"
recovered:
  contains: kubelet-serving
  oneOf: [Certificate expiration, Certificate rotation deadline determined]
explainedBy:
  - machine-approver-finds-no-machine
  - machine-approver-address-mismatch
  - machine-approver-too-many-requests
source: kubernetes/kubernetes pkg/kubelet/kubelet.go
keywords: [pending CSR, oc logs, oc exec]
examples:
  - name: the kubelet refuses connections
    expect: match
    paste: |
      I0304 10:00:00.120000 2210 log.go:245] http: TLS handshake error from 192.0.2.4:60036: no serving certificate available for the kubelet
  - name: reading a log fails
    expect: match
    paste: |
      Error from server: Get "https://192.0.2.21:10250/containerLogs/shop/web-0/web": remote error: tls: internal error
  - name: the kubelet is unreachable
    expect: no-match
    paste: |
      Error from server: Get "https://192.0.2.21:10250/containerLogs/shop/web-0/web": dial tcp 192.0.2.21:10250: i/o timeout
