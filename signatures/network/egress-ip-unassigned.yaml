format: 1
id: egress-ip-unassigned
title: No node can host an egress IP
severity: warning
explanation: An egress IP needs a ready node that has the label `k8s.ovn.org/egress-assignable` and an interface in the address's subnet. Until then the selected pods do not leave with that address.
remedy: |
  List the candidates: `oc get nodes -l k8s.ovn.org/egress-assignable -o wide`
  If one is in the right subnet, check that it is ready and reachable. If none is, label one: `oc label node NODE k8s.ovn.org/egress-assignable=""`
match:
  error:
    oneOf:
      - no assignable nodes for EgressIP
      - which can host any of the egress IPs
      - No assignable nodes found for EgressIP
recovered:
  contains: Successful assignment of egress IP
source: ovn-org/ovn-kubernetes go-controller/pkg/clustermanager/egressip_controller.go
examples:
  - name: no node has the label
    expect: match
    events:
      - kind: EgressIP
        name: shop
        reason: NoMatchingNodeFound
        message: 'no assignable nodes for EgressIP: shop, please tag at least one node with label: k8s.ovn.org/egress-assignable'
  - name: the address is assigned
    expect: no-match
    paste: 'Successful assignment of egress IP: 192.0.2.40 on node: worker-0'
  - name: the controller's log
    expect: match
    paste: 'E0304 10:00:00.120000 1 egressip_controller.go:1190] No assignable nodes found for EgressIP: shop and requested IPs: [192.0.2.80]'
