format: 1
id: policy-controller-panics-on-scc-volume-type
title: The cluster policy controller panics on an SCC that allows the volume type {{ error.volume }}
severity: error
confidence: confirmed
explanation: >-
  The controller that labels namespaces for pod security panics on a volume type that it does not know. While it is down,
  new namespaces get no UID range and their pods are refused.
remedy: |
  Find the SCC: `oc get scc -o custom-columns=NAME:.metadata.name,VOLUMES:.volumes`
  Correct or remove that entry in its volumes, or update to a release that has the fix.
match:
  error:
    contains: ['unknown volume type: ', psalabelsyncer]
    regex: 'unknown volume type: (?<volume>[\w-]+)'
explains:
  - { kind: ClusterOperator, name: kube-controller-manager }
defects: [{ id: OCPBUGS-62053 }]
source: openshift/cluster-policy-controller pkg/psalabelsyncer/scctopsamapping.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: unknown volume type: hostpath [recovered]

      goroutine 214 [running]:
      github.com/openshift/cluster-policy-controller/pkg/psalabelsyncer.convert_volumes({0xc000a4e000, 0x7, 0x8})
  - name: a storage driver's error
    expect: no-match
    paste: |
      rpc error: code = InvalidArgument desc = unknown volume type: gp4
