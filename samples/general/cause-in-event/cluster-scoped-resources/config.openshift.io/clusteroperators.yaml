---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2024-12-31T08:31:44Z"
    name: authentication
    uid: c80fe3e8-9a33-4e24-a86d-256392a5899f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2024-12-31T08:35:44Z"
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
      version: 4.15.41
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2024-12-31T08:31:44Z"
    name: console
    uid: bb8775f4-fc27-46c7-a67b-fb7a87927e1b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2024-12-31T08:35:44Z"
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
      version: 4.15.41
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2024-12-31T08:31:44Z"
    name: dns
    uid: 634e41a3-2699-4f72-a1dd-3d3a9f38b710
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2024-12-31T08:35:44Z"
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
      version: 4.15.41
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2024-12-31T08:31:44Z"
    name: etcd
    uid: df8863de-7809-4505-aab0-ace5e23546d2
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2024-12-31T08:35:44Z"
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
      version: 4.15.41
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2024-12-31T08:31:44Z"
    name: image-registry
    uid: 33933e11-7d21-48fc-a022-311eaa91ed9f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-09T07:19:44Z"
      message: |-
        Available: The deployment does not have available replicas
        NodeCADaemonAvailable: The daemon set node-ca has available replicas
      reason: NoReplicasAvailable
      status: "False"
      type: Available
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-01-09T07:20:44Z"
      message: 'Degraded: The deployment does not have available replicas'
      reason: Unavailable
      status: "True"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-image-registry
      resource: namespaces
    versions:
    - name: operator
      version: 4.15.41
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2024-12-31T08:31:44Z"
    name: ingress
    uid: 2fe460a2-7d67-4219-a3b4-06822a0c4caf
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2024-12-31T08:35:44Z"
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
      version: 4.15.41
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2024-12-31T08:31:44Z"
    name: kube-apiserver
    uid: 89cb2e39-7b48-4571-a39f-709fed96a8bd
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2024-12-31T08:35:44Z"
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
      version: 4.15.41
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2024-12-31T08:31:44Z"
    name: machine-config
    uid: 87b49b05-f33f-46b9-a2ae-d509709621db
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.15.41
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2024-12-31T08:31:44Z"
    name: monitoring
    uid: 6171e2f5-ea71-401a-a4f1-e4fa0100e151
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-monitoring
      resource: namespaces
    versions:
    - name: operator
      version: 4.15.41
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
