format: 1
id: pod-class-missing
title: Pods name the priority or runtime class {{ error.class }}, which does not exist
severity: error
explanation: >-
  Admission refuses the pods until the class is created. Classes are cluster-wide, and are easily left behind when a
  workload is copied or restored.
remedy: |
  List them with `oc get priorityclass,runtimeclass`, then create {{ error.class }} or remove it from the workload.
match:
  error:
    oneOf:
      - no PriorityClass with name
      - 'pod rejected: RuntimeClass'
    regex: (?:with name |RuntimeClass ")(?!system-|openshift-user-critical)(?<class>[\w.-]+)
recovered:
  contains: 'Created pod: '
source:
  - kubernetes/kubernetes plugin/pkg/admission/priority/admission.go
  - kubernetes/kubernetes plugin/pkg/admission/runtimeclass/admission.go
examples:
  - name: a priority class
    expect: match
    events:
      - kind: ReplicaSet
        namespace: shop
        name: web-0
        reason: FailedCreate
        message: 'Error creating: pods "web-6d5f-x" is forbidden: no PriorityClass with name shop-high was found'
    binds: { error.class: shop-high }
  - name: a built-in class while the API server starts
    expect: no-match
    paste: 'Error creating: pods "web-6d5f-x" is forbidden: no PriorityClass with name system-node-critical was found'
