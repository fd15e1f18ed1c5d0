---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-02-09T22:05:33Z"
    name: authentication
    uid: ca48d2a9-c86b-47ff-a443-eb5272bfd0d5
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-02-09T22:09:33Z"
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
      version: 4.16.32
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-02-09T22:05:33Z"
    name: console
    uid: 1ff32d41-3b3e-47b3-ac00-d25a82605604
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-02-09T22:09:33Z"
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
      version: 4.16.32
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-02-09T22:05:33Z"
    name: dns
    uid: fb097409-fabb-4223-a824-4a1d9a4190c1
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-02-09T22:09:33Z"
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
      version: 4.16.32
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-02-09T22:05:33Z"
    name: etcd
    uid: 8b0779a6-cbde-4687-aebe-e34552577ede
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-02-09T22:09:33Z"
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
      version: 4.16.32
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-02-09T22:05:33Z"
    name: image-registry
    uid: 2d950c0c-b4b1-43b3-a179-49b42693d7df
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-image-registry
      resource: namespaces
    versions:
    - name: operator
      version: 4.16.32
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-02-09T22:05:33Z"
    name: ingress
    uid: 7f9ad168-a8a1-46a9-ac6b-ef80a93771ac
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-02-09T22:09:33Z"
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
      version: 4.16.32
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-02-09T22:05:33Z"
    name: kube-apiserver
    uid: e9416d05-8633-459f-ad73-652d8b02c752
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-02-09T22:09:33Z"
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
      version: 4.16.32
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-02-09T22:05:33Z"
    name: machine-config
    uid: bb9d49e9-3c1c-4517-a2c9-cdef59b9ca68
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.16.32
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-02-09T22:05:33Z"
    name: monitoring
    uid: 7121d7a1-9ffe-4933-a46a-51d28bc88e8c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-monitoring
      resource: namespaces
    versions:
    - name: operator
      version: 4.16.32
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
