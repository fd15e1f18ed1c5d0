format: 1
id: ovn-rule-names-missing-port-group
title: OVN cannot apply a network policy's rules, because their port group is missing
severity: error
confidence: possible
explanation: >-
  After a resync, rules can name a port group that the node's database lacks, and the traffic that they should allow is
  dropped. This is known to cut off the routers of hosted control planes that have no openshift-ingress NetworkPolicy. A few
  such lines as a policy is made or deleted are harmless.
remedy: |
  Check whether the lines go on, and whether pods on that node have lost traffic that a policy allows.
  If so, restart those pods, such as a hosted control plane's routers. On a management cluster, also update the HyperShift operator, which restores that policy.
match:
  error:
    contains: [error parsing match, expecting port group name]
  again:
    contains: [error parsing match, expecting port group name]
    where: again.pod == error.pod
    atLeast: 3
defects: [{ id: OCPBUGS-87020 }, { id: OCPBUGS-87018 }]
source: ovn-org/ovn lib/expr.c
examples:
  - name: the lines repeat
    expect: match
    paste: |
      2026-03-04T10:00:00.000Z|00101|lflow|WARN|error parsing match "outport == @a1234 && ip4": Syntax error at `@a1234' expecting port group name.
      2026-03-04T10:01:00.000Z|00102|lflow|WARN|error parsing match "outport == @a1234 && ip4": Syntax error at `@a1234' expecting port group name.
      2026-03-04T10:02:00.000Z|00103|lflow|WARN|error parsing match "outport == @a1234 && ip4": Syntax error at `@a1234' expecting port group name.
  - name: it happens once
    expect: no-match
    paste: |
      2026-03-04T10:00:00.000Z|00101|lflow|WARN|error parsing match "outport == @a1234 && ip4": Syntax error at `@a1234' expecting port group name.
