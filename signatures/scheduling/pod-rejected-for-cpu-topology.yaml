format: 1
id: pod-rejected-for-cpu-topology
title: The kubelet cannot align a pod's CPUs, memory and devices
severity: error
explanation: >-
  The scheduler sees only node totals, but the kubelet must fit the pod on one NUMA node or on whole cores. It rejects
  the pod, and the controller creates another.
remedy: |
  Compare the requests with one NUMA node's share (`lscpu`), and ask for a multiple of the threads per core.
  Use a NUMA-aware scheduler, or a looser `topologyManagerPolicy`.
match:
  error:
    oneOf:
      - cannot be allocated with Topology locality
      - SMT Alignment Error
source:
  - kubernetes/kubernetes pkg/kubelet/cm/topologymanager/topology_manager.go
  - kubernetes/kubernetes pkg/kubelet/cm/cpumanager/policy_static.go
keywords: [TopologyAffinityError, SMTAlignmentError]
examples:
  - name: no NUMA node fits
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: TopologyAffinityError
        message: Resources cannot be allocated with Topology locality
  - name: admitted
    expect: no-match
    paste: '"Topology Admit Handler" podUID="1f" podNamespace="shop" podName="web-0"'
