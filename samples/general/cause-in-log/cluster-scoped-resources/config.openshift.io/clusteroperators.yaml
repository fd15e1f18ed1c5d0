---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-09-14T19:14:37Z"
    name: authentication
    uid: bb4e38ba-6af8-4330-a7d6-307fb3dcdb2b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-09-14T19:18:37Z"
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
      version: 4.19.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-09-14T19:14:37Z"
    name: cloud-credential
    uid: d98594da-c5b6-4e7e-acaf-429795ce0bd8
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-23T18:16:37Z"
      message: 5 of 6 credentials requests provisioned, 1 reporting errors.
      reason: Reconciling
      status: "True"
      type: Progressing
    - lastTransitionTime: "2025-09-23T18:16:37Z"
      message: 1 of 6 credentials requests are failing to sync.
      reason: CredentialsFailing
      status: "True"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-cloud-credential-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.19.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-09-14T19:14:37Z"
    name: console
    uid: d862ee26-f3ea-4fb0-a908-e0a5200817f6
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-09-14T19:18:37Z"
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
      version: 4.19.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-09-14T19:14:37Z"
    name: dns
    uid: d884507e-718f-4699-a9a9-0e6e22d12f7d
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-09-14T19:18:37Z"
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
      version: 4.19.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-09-14T19:14:37Z"
    name: etcd
    uid: 37659d18-8612-4eb1-a091-de40da263436
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-09-14T19:18:37Z"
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
      version: 4.19.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-09-14T19:14:37Z"
    name: image-registry
    uid: 208c6108-db19-4fbb-aced-740b53c7151b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-image-registry
      resource: namespaces
    versions:
    - name: operator
      version: 4.19.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-09-14T19:14:37Z"
    name: ingress
    uid: 2f65b910-5b99-4ea9-a16f-0bfa4427df8c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-09-14T19:18:37Z"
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
      version: 4.19.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-09-14T19:14:37Z"
    name: kube-apiserver
    uid: d48504fb-aeda-4fb9-a8a3-7f5a17becb8a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-09-14T19:18:37Z"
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
      version: 4.19.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-09-14T19:14:37Z"
    name: machine-config
    uid: f832f476-2649-4912-a7e2-376a38828c89
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.19.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-09-14T19:14:37Z"
    name: monitoring
    uid: c26b12b1-cc1d-4187-a7d9-c8eec34b6527
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-monitoring
      resource: namespaces
    versions:
    - name: operator
      version: 4.19.12
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
