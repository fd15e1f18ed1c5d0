format: 1
id: kernel-firmware-boot-notices
title: The kernel remarks on the firmware or CPU while booting
severity: info
role: noise
explanation: Virtual machines and many servers print these on every boot, and the boot goes on.
match:
  line:
    oneOf:
      [
        fail to add MMCONFIG information,
        _OSC failed (AE_NOT_FOUND),
        Fast TSC calibration failed,
        CPU bug present and SMT on,
        'no PMU driver, software events only',
      ]
    log: {}
links:
  - https://github.com/coreos/bugs/issues/70
  - https://github.com/coreos/bugs/issues/2464
examples:
  - name: a virtual machine has no extended PCI space
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kernel: acpi PNP0A03:00: fail to add MMCONFIG information, can't access extended PCI configuration space under this bridge.
  - name: the hardware reports a fault
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kernel: mce: [Hardware Error]: Machine check events logged
