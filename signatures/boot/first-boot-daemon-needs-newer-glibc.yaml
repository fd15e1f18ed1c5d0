format: 1
id: first-boot-daemon-needs-newer-glibc
title: A new machine cannot run the machine-config daemon, which was built for a newer system
severity: error
confidence: possible
explanation: >-
  Boot images from 4.1 and 4.2 do not state their RHEL version, so first boot picks the RHEL 9 build of the daemon for a
  RHEL 8 host. The machine never becomes a node.
remedy: |
  Check the boot image on the machine: `cat /etc/os-release`
  Give the MachineSet a current boot image, or update to a release that has the fix.
match:
  error:
    contains: [machine-config-daemon, '/lib64/libc.so.6: version']
    regex: 'bin/machine-config-daemon: /lib64/libc\.so\.6: version .GLIBC_[\d.]+. not found'
defects: [{ id: OCPBUGS-28974 }]
source: openshift/machine-config-operator pkg/daemon/osrelease/osrelease.go
examples:
  - name: the loader refuses it
    expect: match
    paste: |
      /run/bin/machine-config-daemon: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by /run/bin/machine-config-daemon)
  - name: another program
    expect: no-match
    paste: |
      /usr/local/bin/oc: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by /usr/local/bin/oc)
