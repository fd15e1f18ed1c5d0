format: 1
id: idrac-management-interface-wrong
title: A Dell host cannot be registered, because ipxe is passed as its management interface
severity: error
confidence: confirmed
explanation: >-
  For idrac-redfish addresses, affected releases hand Ironic the name of the boot interface in place of the management
  interface.
remedy: |
  Use an idrac-virtualmedia or plain redfish address for the BMC, or a release that has the fix.
match:
  error:
    contains: [ironic.hardware.interfaces.management, Could not find the following interface]
    regex: 'entrypoint: ipxe'
defects: [{ id: OCPBUGS-37261 }]
source: openstack/ironic ironic/common/exception.py
examples:
  - name: ipxe is asked for
    expect: match
    paste: |
      Could not find the following interface in the 'ironic.hardware.interfaces.management' entrypoint: ipxe. Valid interfaces are ['idrac-redfish', 'redfish'].
  - name: a driver that was removed
    expect: no-match
    paste: |
      Could not find the following interface in the 'ironic.hardware.interfaces.management' entrypoint: idrac-wsman.
