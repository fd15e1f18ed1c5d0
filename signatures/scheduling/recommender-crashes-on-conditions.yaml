format: 1
id: recommender-crashes-on-conditions
title: The vertical pod autoscaler's recommender crashes, because its workers share a map
severity: error
explanation: >-
  Several workers read and write the conditions of one VerticalPodAutoscaler without a lock. Recommendations stop until it
  has restarted.
remedy: |
  Update the Vertical Pod Autoscaler operator to a build that has the fix.
match:
  error:
    contains: ['fatal error: concurrent map', vertical-pod-autoscaler/pkg/recommender]
    regex: vpaConditionsMap|\(\*Vpa\)\.(?:AsStatus|UpdateConditions)|isFetchingHistory
defects: [{ id: OCPBUGS-76296 }]
source: openshift/kubernetes-autoscaler vertical-pod-autoscaler/pkg/recommender/model/vpa.go
examples:
  - name: the crash
    expect: match
    paste: |
      fatal error: concurrent map writes

      goroutine 214 [running]:
      k8s.io/autoscaler/vertical-pod-autoscaler/pkg/recommender/model.(*vpaConditionsMap).Set(0xc000a4e000)
  - name: another map
    expect: no-match
    paste: |
      fatal error: concurrent map writes

      goroutine 214 [running]:
      k8s.io/autoscaler/vertical-pod-autoscaler/pkg/recommender/model.(*clusterState).AddSample(0xc000a4e000)
