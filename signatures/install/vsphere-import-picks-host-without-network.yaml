format: 1
id: vsphere-import-picks-host-without-network
title: The installer cannot import its template, because vSphere refuses the network device
severity: error
confidence: possible
explanation: >-
  Affected installers can choose an ESXi host that lacks the standard port group. A port group that is wrong for every host
  gives the same error.
remedy: |
  Check that each host of the cluster has the port group named in install-config.yaml.
  Add it where it is missing, or use an installer that has the fix.
match:
  error:
    contains: [failed to lease wait, onfiguration for device]
    regex: Invalid [cC]onfiguration for device '?0
defects: [{ id: OCPBUGS-38930 }]
source: openshift/installer pkg/infrastructure/vsphere/clusterapi/import.go
examples:
  - name: the import fails
    expect: match
    paste: |
      level=error msg=failed to import ova: failed to lease wait: Invalid configuration for device '0'.
  - name: a disk cannot be attached
    expect: no-match
    paste: |
      AttachVolume.Attach failed for volume "pvc-1a2b": Invalid configuration for device '0'.
