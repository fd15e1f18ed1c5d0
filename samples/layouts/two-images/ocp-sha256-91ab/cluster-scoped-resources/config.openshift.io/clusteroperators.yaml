---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-02-23T09:41:27Z"
    name: etcd
    uid: 6a73b3da-0ed8-4e5b-a5e5-5db32ddba449
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-02-23T09:45:27Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-02-23T09:45:27Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-02-23T09:45:27Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-etcd
      resource: namespaces
    - group: ""
      name: openshift-etcd-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.17.15
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-02-23T09:41:27Z"
    name: kube-apiserver
    uid: f90534fe-2c1e-4ce5-afe0-aa502896e7b9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-02-23T09:45:27Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-02-23T09:45:27Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-02-23T09:45:27Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-kube-apiserver
      resource: namespaces
    - group: ""
      name: openshift-kube-apiserver-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.17.15
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
