format: 1
id: operator-panics-collecting-metrics
title: The HyperShift operator panics while collecting HostedCluster metrics
severity: critical
confidence: possible
explanation: >-
  The metrics collector reads a condition or platform block that one HostedCluster does not have. A scrape then ends the
  operator, which delays changes to every hosted cluster; running control planes carry on. Two such faults are known.
remedy: |
  Upgrade the HyperShift operator to a build with both fixes.
  If it has them, report the stack as a new defect: `oc logs -n hypershift deploy/operator --previous`
match:
  panic:
    contains: [hostedClustersMetricsCollector, nil pointer dereference]
    regex: 'hostedClustersMetricsCollector\)?\.Collect'
explains:
  - { kind: [Deployment, Pod], namespace: hypershift, name: 'operator*' }
defects:
  - id: OCPBUGS-42737
    introduced: { date: 2024-09-10 }
  - id: OCPBUGS-77034
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/metrics/metrics.go
examples:
  - name: the collector panics
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: "panic: runtime error: invalid memory address or nil pointer dereference\n[signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x2f1a3b4]\n\ngoroutine 812 [running]:\ngithub.com/openshift/hypershift/hypershift-operator/controllers/hostedcluster/metrics.(*hostedClustersMetricsCollector).Collect(0xc000a1b2c0, 0xc000d4e5f0)\n\t/hypershift/hypershift-operator/controllers/hostedcluster/metrics/metrics.go:400 +0x54\n"
  - name: a reconciler panics
    expect: no-match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: "panic: runtime error: invalid memory address or nil pointer dereference\n[signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x2f1a3b4]\n\ngoroutine 812 [running]:\ngithub.com/openshift/hypershift/hypershift-operator/controllers/hostedcluster.(*HostedClusterReconciler).reconcile(0xc000a1b2c0)\n\t/hypershift/hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go:400 +0x54\n"
