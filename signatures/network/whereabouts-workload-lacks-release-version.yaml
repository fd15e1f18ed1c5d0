format: 1
id: whereabouts-workload-lacks-release-version
title: The update waits for the network operator, because {{ workload.metadata.name }} has no release version
severity: error
explanation: >-
  The network operator reports the new version only when each of its workloads carries the release.openshift.io/version
  annotation. Affected releases leave it off the Whereabouts workloads, so the update never gets past the network.
remedy: |
  Check that every other network workload has rolled out: `oc get daemonset,deployment -n openshift-multus` and `oc get daemonset,deployment -n openshift-ovn-kubernetes`
  Update to a release that has the fix.
match:
  waiting:
    condition: { kind: ClusterVersion, type: [Progressing, Failing] }
    regex: waiting (?:up to \d+ minutes )?on (?:[\w-]+, )*network\b
  workload:
    object:
      kind: [DaemonSet, Deployment]
      namespace: openshift-multus
      name: [whereabouts-controller, whereabouts-token-watcher]
    where: workload.annotation('release.openshift.io/version') == ''
    quote: workload.metadata.name
unless:
  - check: the network operator is still rolling something out
    match:
      operator:
        object: { kind: ClusterOperator, name: network }
        where: operator.condition('Progressing').message.matches('is rolling out|is not available|is being processed')
defects: [{ id: OCPBUGS-57643 }]
source: openshift/cluster-network-operator bindata/network/multus/multus.yaml
examples:
  - name: the annotation is missing
    expect: match
    objects:
      - kind: ClusterVersion
        metadata: { name: version }
        status:
          conditions:
            - type: Progressing
              status: 'True'
              message: 'Working towards 4.18.20: 740 of 903 done (81% complete), waiting on network'
      - { kind: ClusterOperator, metadata: { name: network } }
      - { kind: DaemonSet, metadata: { namespace: openshift-multus, name: whereabouts-token-watcher } }
  - name: the annotation is there
    expect: no-match
    objects:
      - kind: ClusterVersion
        metadata: { name: version }
        status:
          conditions:
            - type: Progressing
              status: 'True'
              message: 'Working towards 4.18.40: 740 of 903 done (81% complete), waiting on network'
      - kind: DaemonSet
        metadata:
          namespace: openshift-multus
          name: whereabouts-token-watcher
          annotations: { release.openshift.io/version: '4.18.40' }
