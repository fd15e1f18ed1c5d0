format: 1
id: evicted-catalog-pod-not-replaced
title: The pod of catalog {{ pod.label('olm.catalogSource') }} was evicted and is not replaced
severity: error
mode: configuration
explanation: >-
  A catalog's pod belongs to no workload controller. Affected releases do not count one that the kubelet evicted as dead, so
  the catalog stays down.
remedy: |
  Check that the catalog has no other pod: `oc get pods -A -l olm.catalogSource -o wide`
  Delete the evicted pod so that OLM makes a new one, and update to a release that has the fix.
match:
  pod:
    object: { kind: Pod }
    where: pod.label('olm.catalogSource') != '' && pod.condition('DisruptionTarget').reason == 'TerminationByKubelet' && minutesSince(pod.condition('DisruptionTarget').lastTransitionTime) >= 15
    quote: pod.condition('DisruptionTarget').reason
  replacement:
    object: { kind: Pod, namespace: '{{ pod.metadata.namespace }}' }
    where: replacement.metadata.name != pod.metadata.name && replacement.label('olm.catalogSource') == pod.label('olm.catalogSource')
    absent: true
explains:
  - catalog-source-unreachable
defects: [{ id: OCPBUGS-46474 }]
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/registry/reconciler/grpc.go
examples:
  - name: it is the only pod
    expect: match
    capturedAt: '2025-03-04T11:00:00Z'
    objects:
      - kind: Pod
        metadata: { namespace: openshift-marketplace, name: tools-x7k2p, labels: { olm.catalogSource: tools } }
        status:
          phase: Failed
          conditions:
            - type: DisruptionTarget
              status: 'True'
              reason: TerminationByKubelet
              lastTransitionTime: '2025-03-04T10:00:00Z'
  - name: it was replaced
    expect: no-match
    capturedAt: '2025-03-04T11:00:00Z'
    objects:
      - kind: Pod
        metadata: { namespace: openshift-marketplace, name: tools-x7k2p, labels: { olm.catalogSource: tools } }
        status:
          phase: Failed
          conditions:
            - type: DisruptionTarget
              status: 'True'
              reason: TerminationByKubelet
              lastTransitionTime: '2025-03-04T10:00:00Z'
      - kind: Pod
        metadata: { namespace: openshift-marketplace, name: tools-m4n5q, labels: { olm.catalogSource: tools } }
        status: { phase: Running }
