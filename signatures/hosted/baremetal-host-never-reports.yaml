format: 1
id: baremetal-host-never-reports
title: A bare-metal host was powered on but never called back
severity: error
explanation: >-
  Ironic started the host to inspect, clean or provision it, and its agent did not report in time. The host did not
  boot the image, got no address, or cannot reach Ironic.
remedy: |
  Watch the host's console while it boots.
  Check `bootMACAddress` and `bootMode`, DHCP or the static network data, and that the host and its BMC can reach the control plane on ports 6180, 6183 and 6385.
match:
  error:
    oneOf:
      - timeout reached while inspecting the node
      - Timeout reached while waiting for callback for node
      - Timeout reached while inspecting the node
      - Timeout reached while cleaning the node
explainedBy:
  - baremetal-bmc-unusable
  - coreos-live-rootfs-unavailable
links:
  - https://github.com/metal3-io/baremetal-operator/issues/1472
source:
  - openstack/ironic ironic/conductor/manager.py
  - openstack/ironic ironic/conductor/utils.py
keywords: [Metal3, PXE, virtual media]
examples:
  - name: the inspection times out
    expect: match
    objects:
      - kind: BareMetalHost
        metadata: { name: worker-0, namespace: openshift-machine-api }
        apiVersion: metal3.io/v1alpha1
        status:
          errorType: inspection error
          errorMessage: timeout reached while inspecting the node
  - name: the host could not be powered on
    expect: no-match
    objects:
      - kind: BareMetalHost
        metadata: { name: worker-0, namespace: openshift-machine-api }
        apiVersion: metal3.io/v1alpha1
        status:
          errorType: registration error
          errorMessage: 'Failed to get power state for node 7d1e. Error: IPMI call failed: power status.'
  - name: with a capital letter, in a newer Ironic
    expect: match
    paste: 'Inspection error: Timeout reached while inspecting the node. Please check if the ramdisk responsible for the inspection is running on the node.'
