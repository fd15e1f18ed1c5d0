format: 1
id: ipsec-certificate-request-fails
title: The IPsec pods cannot make their certificate request with the newer OpenSSL
severity: error
confidence: confirmed
explanation: >-
  The ovn-keys init container passes both -extensions v3_req and -addext. Newer OpenSSL refuses the duplicate attribute, so
  the pod never starts and the node gets no IPsec certificate.
remedy: |
  See which nodes are affected: `oc get pods -n openshift-ovn-kubernetes -l app=ovn-ipsec -o wide`
  Update to a release that has the fix. Until then keep the existing keys: only nodes that need a new certificate fail.
match:
  error:
    contains: Error adding request extensions defined via -addext
confirm:
  - check: the request is that of OVN's IPsec
    match:
      request:
        oneOf: [/etc/openvswitch/keys/ipsec, O=ovnkubernetes]
explains:
  - { kind: ClusterOperator, name: network }
defects: [{ id: OCPBUGS-74401 }]
source: openshift/cluster-network-operator bindata/network/ovn-kubernetes/common/ipsec-host.yaml
examples:
  - name: in ovn-keys
    expect: match
    logs:
      openshift-ovn-kubernetes/ovn-ipsec-host-x7k2p/ovn-keys: |
        + openssl req -new -text -extensions v3_req -addext 'subjectAltName = DNS:1a2b' -key /etc/openvswitch/keys/ipsec-privkey.pem
        Error adding request extensions defined via -addext
  - name: in another script
    expect: no-match
    logs:
      shop/make-cert-x7k2p/openssl: |
        Error adding request extensions defined via -addext
