format: 1
id: baremetal-bmc-unusable
title: A bare-metal host's management controller cannot be used
severity: error
explanation: Ironic cannot read the host's power state. The BMC's address or credentials are wrong, its certificate is not trusted, or the control plane nodes cannot reach it.
remedy: |
  Try it from a control plane node: `curl -k -u USER https://BMC/redfish/v1/Systems` or `ipmitool -I lanplus -H BMC -U USER -a power status`
  Correct `spec.bmc` of the BareMetalHost or the Secret that it names.
match:
  error:
    oneOf:
      - Failed to get power state for node
      - BMC CredentialsName secret doesn
      - Missing BMC connection detail
      - No BMC CredentialsName defined
links:
  - https://github.com/metal3-io/metal3-dev-env/issues/1298
source:
  - openstack/ironic ironic/conductor/verify.py
  - metal3-io/baremetal-operator internal/controller/metal3.io/errors.go
  - metal3-io/baremetal-operator pkg/hardwareutils/bmc/credentials.go
keywords: [Redfish, Metal3, registration error]
examples:
  - name: IPMI does not answer
    expect: match
    objects:
      - kind: BareMetalHost
        metadata: { name: worker-0, namespace: openshift-machine-api }
        apiVersion: metal3.io/v1alpha1
        status:
          errorType: registration error
          errorMessage: 'Failed to get power state for node 7d1e. Error: IPMI call failed: power status.'
  - name: the BMC works but the host never reports
    expect: no-match
    objects:
      - kind: BareMetalHost
        metadata: { name: worker-0, namespace: openshift-machine-api }
        apiVersion: metal3.io/v1alpha1
        status:
          errorType: inspection error
          errorMessage: timeout reached while inspecting the node
