format: 1
id: redfish-controller-has-no-name
title: A host cannot be prepared, because its BMC lists a storage controller without a name
severity: error
explanation: >-
  Ironic's Redfish client requires a field that some BMCs leave out, so RAID configuration fails on that hardware.
remedy: |
  Set up RAID in the BMC itself and leave spec.raid out of the BareMetalHost, or use a release that has the fix.
match:
  error:
    contains: The attribute StorageControllers/Name is missing from the resource
defects: [{ id: OCPBUGS-38465 }]
source: openstack/sushy sushy/exceptions.py
examples:
  - name: the name is missing
    expect: match
    paste: |
      The attribute StorageControllers/Name is missing from the resource /redfish/v1/Systems/1/Storage/1
  - name: another attribute
    expect: no-match
    paste: |
      The attribute Boot is missing from the resource /redfish/v1/Systems/1
