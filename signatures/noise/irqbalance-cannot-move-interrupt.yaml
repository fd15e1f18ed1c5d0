format: 1
id: irqbalance-cannot-move-interrupt
title: irqbalance leaves an interrupt that the kernel will not let it move
severity: info
role: noise
explanation: The kernel keeps some interrupts on CPUs of its own choosing. Its refusal reads as an I/O error, but no device is at fault.
match:
  line:
    contains: 'Cannot change IRQ '
    oneOf: ['affinity: Input/output error', 'affinity: Operation not permitted']
source: Irqbalance/irqbalance activate.c
examples:
  - name: the kernel manages this interrupt
    expect: match
    paste: 'Mar 04 10:15:00 worker-a irqbalance[911]: Cannot change IRQ 31 affinity: Input/output error'
  - name: the CPU has run out of interrupt vectors
    expect: no-match
    paste: 'Mar 04 10:15:00 worker-a irqbalance[911]: Cannot change IRQ 31 affinity: No space left on device'
