---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-06T07:22:31Z"
    name: authentication
    uid: 3f80e470-36b0-4b9b-a007-47ded10d0cd1
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-06T07:26:31Z"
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
      version: 4.17.21
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-06T07:22:31Z"
    name: console
    uid: a51b3569-6617-4be5-af4f-2c43603dc564
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-15T06:39:31Z"
      message: |-
        DeploymentAvailable: 0 replicas available for console deployment
        RouteHealthAvailable: route not yet available, https://console-openshift-console.apps.delta.example.com returns '503 Service Unavailable'
      reason: Deployment_InsufficientReplicas::RouteHealth_StatusError
      status: "False"
      type: Available
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-15T06:41:31Z"
      message: 'RouteHealthDegraded: route not yet available, https://console-openshift-console.apps.delta.example.com
        returns ''503 Service Unavailable'''
      reason: RouteHealth_StatusError
      status: "True"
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
      version: 4.17.21
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-06T07:22:31Z"
    name: dns
    uid: 7be78851-5e2e-49a3-a4cc-910e53408b2d
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-06T07:26:31Z"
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
      version: 4.17.21
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-06T07:22:31Z"
    name: etcd
    uid: 16c7943c-e540-4188-a3e2-88ca77d3e528
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-06T07:26:31Z"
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
      version: 4.17.21
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-06T07:22:31Z"
    name: image-registry
    uid: 9fa4b453-b9df-40dc-ab5b-5931e133cbde
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-image-registry
      resource: namespaces
    versions:
    - name: operator
      version: 4.17.21
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-06T07:22:31Z"
    name: ingress
    uid: 9bbf4704-2147-4050-a7c8-a5f7b3d86550
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-06T07:26:31Z"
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
      version: 4.17.21
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-06T07:22:31Z"
    name: kube-apiserver
    uid: ee9bbddb-345b-4d01-a0e3-7c4d8ffe2eed
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-06T07:26:31Z"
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
      version: 4.17.21
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-06T07:22:31Z"
    name: machine-config
    uid: 7e3e1994-22d3-4445-a179-47681440ce3c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.17.21
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-04-06T07:22:31Z"
    name: monitoring
    uid: c979dec0-c12c-4028-a277-75b986ee2209
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-monitoring
      resource: namespaces
    versions:
    - name: operator
      version: 4.17.21
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
