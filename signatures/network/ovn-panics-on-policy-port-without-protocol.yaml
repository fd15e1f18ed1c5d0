format: 1
id: ovn-panics-on-policy-port-without-protocol
title: OVN-Kubernetes panics on a MultiNetworkPolicy port that has no protocol
severity: critical
confidence: confirmed
explanation: >-
  Unlike a NetworkPolicy, a MultiNetworkPolicy gets no default protocol from the API server. The controller reads the
  missing value and crashes on every node.
remedy: |
  Find ports without a protocol: `oc get multi-networkpolicies.k8s.cni.cncf.io -A -o yaml`
  Give each of them one, such as TCP, or update to a release that has the fix.
match:
  panic:
    contains: [ovn.(*gressPolicy).addPortPolicy, nil pointer dereference]
explains:
  - { kind: ClusterOperator, name: network }
defects: [{ id: OCPBUGS-52480 }]
source: ovn-kubernetes/ovn-kubernetes go-controller/pkg/ovn/gress_policy.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/ovn-org/ovn-kubernetes/go-controller/pkg/ovn.(*gressPolicy).addPortPolicy(0xc000a4e000)
      	/go/src/github.com/ovn-kubernetes/ovn-kubernetes/go-controller/pkg/ovn/gress_policy.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/ovn-org/ovn-kubernetes/go-controller/pkg/ovn.(*gressPolicy).addIPBlock(0xc000a4e000)
      	/go/src/github.com/ovn-kubernetes/ovn-kubernetes/go-controller/pkg/ovn/gress_policy.go:212 +0x1c8
