---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-29T11:15:02Z"
    name: authentication
    uid: 9fb6dc5e-2aa6-42b2-a7ca-145ee851ee48
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-authentication
      resource: namespaces
    - group: ""
      name: openshift-authentication-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-29T11:15:02Z"
    name: console
    uid: fb3d72b3-015f-4966-a6f3-8a9d5521c0d4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-console
      resource: namespaces
    - group: ""
      name: openshift-console-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-29T11:15:02Z"
    name: dns
    uid: a79ca93d-0f14-4439-a788-2f4ffa91caca
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-dns
      resource: namespaces
    - group: ""
      name: openshift-dns-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-29T11:15:02Z"
    name: etcd
    uid: 6bfb1a1a-de8a-4ba3-aecc-e00f32b705b4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-29T11:19:02Z"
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
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-29T11:15:02Z"
    name: image-registry
    uid: d95d3e3a-f767-478a-aeaa-d6049022ff35
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-image-registry
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-29T11:15:02Z"
    name: ingress
    uid: 218effcd-4f3a-4b57-a32e-2fbb63bee84b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-ingress
      resource: namespaces
    - group: ""
      name: openshift-ingress-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-29T11:15:02Z"
    name: kube-apiserver
    uid: bb5c93b1-a1bf-4fb7-a78d-dd9826fd5e6e
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-29T11:19:02Z"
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
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-29T11:15:02Z"
    name: machine-config
    uid: b8730ee2-4cb6-4f80-a0aa-9362f6b4e1d3
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-29T11:15:02Z"
    name: monitoring
    uid: 55276305-6fbb-4234-a99d-5eafd7ebdeeb
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-monitoring
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
