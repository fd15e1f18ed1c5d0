format: 1
id: ironic-address-empty
title: Hosts get no agent image, because the image service was given no Ironic address
severity: error
explanation: >-
  When the Infrastructure object has an empty list of internal API addresses, the operator does not fall back to the metal3
  pod's address, and leaves IRONIC_BASE_URL empty.
remedy: |
  Check the list: `oc get infrastructure.config.openshift.io cluster -o jsonpath='{.status.platformStatus}'`
  Update to a release that has the fix.
match:
  error:
    contains: ironicBaseURL is required
defects: [{ id: OCPBUGS-85824 }]
source: openshift/cluster-baremetal-operator provisioning/utils.go
examples:
  - name: the image is not built
    expect: match
    paste: |
      Could not add ironic agent to image: ironicBaseURL is required
  - name: the agent image is unset
    expect: no-match
    paste: |
      Could not add ironic agent to image: ironicAgentImage is required
