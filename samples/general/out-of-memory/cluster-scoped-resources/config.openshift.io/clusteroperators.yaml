---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-12T18:03:55Z"
    name: authentication
    uid: e68a7fe1-26ee-4839-ab6a-c54f0138b135
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-01-12T18:07:55Z"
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
      version: 4.16.25
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-12T18:03:55Z"
    name: console
    uid: 472e5e1f-4c9c-40ea-a516-0fd0282fffe0
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-01-12T18:07:55Z"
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
      version: 4.16.25
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-12T18:03:55Z"
    name: dns
    uid: 69812939-1e35-498e-aa3e-f693b8ce66cb
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-01-12T18:07:55Z"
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
      version: 4.16.25
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-12T18:03:55Z"
    name: etcd
    uid: 81bac193-aa03-456f-aa13-9c0c81d9c892
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-01-12T18:07:55Z"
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
      version: 4.16.25
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-12T18:03:55Z"
    name: image-registry
    uid: c2b1a32c-7280-4709-ab2b-cc1e740903ce
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-image-registry
      resource: namespaces
    versions:
    - name: operator
      version: 4.16.25
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-12T18:03:55Z"
    name: ingress
    uid: 2a45740f-4a8f-434c-a07b-3dc8dc481735
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-01-12T18:07:55Z"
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
      version: 4.16.25
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-12T18:03:55Z"
    name: kube-apiserver
    uid: a489982d-a70a-46de-a3e5-2478905c97fb
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-01-12T18:07:55Z"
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
      version: 4.16.25
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-12T18:03:55Z"
    name: machine-config
    uid: 623a72a1-c9d4-441c-acf1-6e136169d06e
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.16.25
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-12T18:03:55Z"
    name: monitoring
    uid: bc3d9d8f-4bf0-4248-a34d-78673bceced2
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-21T17:08:55Z"
      message: |-
        UpdatingPrometheus: Prometheus "openshift-monitoring/k8s": NoPodReady: shard 0: pod prometheus-k8s-0: containers with unready status: [prometheus]
        shard 0: pod prometheus-k8s-1: containers with unready status: [prometheus]
      reason: UpdatingPrometheusFailed
      status: "False"
      type: Available
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-01-21T17:08:55Z"
      message: |-
        UpdatingPrometheus: Prometheus "openshift-monitoring/k8s": NoPodReady: shard 0: pod prometheus-k8s-0: containers with unready status: [prometheus]
        shard 0: pod prometheus-k8s-1: containers with unready status: [prometheus]
      reason: UpdatingPrometheusFailed
      status: "True"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-monitoring
      resource: namespaces
    versions:
    - name: operator
      version: 4.16.25
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
