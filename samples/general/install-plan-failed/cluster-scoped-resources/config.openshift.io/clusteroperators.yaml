---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-25T09:57:40Z"
    name: authentication
    uid: 77c1d462-55c9-4a30-a840-b38ede8f84fa
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-25T10:01:40Z"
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
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-25T09:57:40Z"
    name: console
    uid: af072f79-6131-4b7c-a234-620eebfcc72d
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-25T10:01:40Z"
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
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-25T09:57:40Z"
    name: dns
    uid: 2a84d1d9-a7e7-495a-a9ef-00db3383dee8
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-25T10:01:40Z"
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
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-25T09:57:40Z"
    name: etcd
    uid: a45738b1-0e55-4b02-ad13-e56c6b25860f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-25T10:01:40Z"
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
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-25T09:57:40Z"
    name: image-registry
    uid: 7025175b-76ab-4770-a5d0-581af10112df
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-image-registry
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-25T09:57:40Z"
    name: ingress
    uid: 00ab6b61-bd44-40d4-a343-217cfa5078d1
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-25T10:01:40Z"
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
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-25T09:57:40Z"
    name: kube-apiserver
    uid: 5be87165-33da-461b-ac3d-ea0c3cb80130
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-25T10:01:40Z"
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
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-25T09:57:40Z"
    name: machine-config
    uid: 70314aa2-da8e-4296-a2b3-9b4bba2a8fdd
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-25T09:57:40Z"
    name: monitoring
    uid: 11b20552-5574-41b2-a448-442b673c881e
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-monitoring
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-25T09:57:40Z"
    name: operator-lifecycle-manager
    uid: 53df5ddd-57e1-4530-a88e-2133461b6d53
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-operator-lifecycle-manager
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.14
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
