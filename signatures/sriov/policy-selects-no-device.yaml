format: 1
id: policy-selects-no-device
title: The SR-IOV policy {{ error.policy }} selects no supported network card
severity: error
explanation: >-
  No card on the selected nodes both fits the nicSelector and is on the operator's list of supported models. The nodes'
  cards may also not have been discovered yet.
remedy: |
  Compare the selector with what was discovered: `oc get sriovnetworknodestates.sriovnetwork.openshift.io -A -o yaml`
  Check the card's vendor and device id against the supported-nic-ids ConfigMap in the operator's namespace.
match:
  error:
    contains: no supported NIC is selected by the nicSelector in CR
    regex: nicSelector in CR (?<policy>[\w.-]*\w)
source: k8snetworkplumbingwg/sriov-network-operator pkg/webhook/validate.go
examples:
  - name: the webhook refuses it
    expect: match
    paste: |
      admission webhook "operator-webhook.sriovnetwork.openshift.io" denied the request: no supported NIC is selected by the nicSelector in CR fast
  - name: no node is selected
    expect: no-match
    paste: |
      no matched node is selected by the nodeSelector in CR fast
