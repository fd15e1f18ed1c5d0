format: 1
id: immutable-field-changed
title: An update is refused, because it changes a field that cannot change
severity: error
explanation: >-
  Some fields, such as a Deployment's selector or a Job's template, are fixed at creation. A newer chart or operator
  version that changes one can never apply its update.
remedy: |
  Compare the wanted value in the error with the live object: `oc get KIND NAME -o yaml`
  Keep the old value, or recreate the object. Deleting it stops its pods unless you pass `--cascade=orphan`, and deleting a claim can destroy its data.
match:
  error:
    contains: is invalid
    oneOf:
      - field is immutable
      - is immutable after creation
      - updates to statefulset spec for fields other than
      - pod updates may not change fields other than
    # Brief bursts are normal, so in a full dump a log line must persist.
    where: error.minutes >= 5 || error.type != '' || error.pasted
source: kubernetes/kubernetes staging/src/k8s.io/apimachinery/pkg/api/validation/objectmeta.go
examples:
  - name: a new selector
    expect: match
    paste: |
      Deployment.apps "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"app":"shop"}}: field is immutable
  - name: a write conflict
    expect: no-match
    paste: |
      Operation cannot be fulfilled on deployments.apps "web": the object has been modified
  - name: a StatefulSet's claim templates
    expect: match
    paste: 'The StatefulSet "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than ''replicas'', ''template'' and ''updateStrategy'' are forbidden'
  - name: a claim's class
    expect: match
    paste: 'The PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests for bound claims'
