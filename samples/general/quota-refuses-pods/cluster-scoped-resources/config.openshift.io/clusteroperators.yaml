---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-08T10:36:21Z"
    name: authentication
    uid: 0e885ccb-3f2b-4a6c-a211-546ada16a0b6
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-08T10:40:21Z"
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
      version: 4.19.3
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-08T10:36:21Z"
    name: console
    uid: eb8fde30-7398-4dd6-ae9c-b51989722ea9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-08T10:40:21Z"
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
      version: 4.19.3
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-08T10:36:21Z"
    name: dns
    uid: 42b9ed7f-4b78-4a8c-a96c-ee36e2e40cca
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-08T10:40:21Z"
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
      version: 4.19.3
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-08T10:36:21Z"
    name: etcd
    uid: 2392f534-3b88-44e2-ada5-fecffa16d220
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-08T10:40:21Z"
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
      version: 4.19.3
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-08T10:36:21Z"
    name: image-registry
    uid: 31f309e1-a559-4a62-ab3a-dab1fd0ab72a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-image-registry
      resource: namespaces
    versions:
    - name: operator
      version: 4.19.3
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-08T10:36:21Z"
    name: ingress
    uid: ddc79ac9-508a-4543-afdb-ca8cb5e46ef1
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-08T10:40:21Z"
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
      version: 4.19.3
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-08T10:36:21Z"
    name: kube-apiserver
    uid: 0c33ee0a-56ad-4e62-a94b-1486fa1049aa
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-08T10:40:21Z"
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
      version: 4.19.3
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-08T10:36:21Z"
    name: machine-config
    uid: 489aaf70-60eb-4290-a133-7cf113ec8ce5
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.19.3
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-08T10:36:21Z"
    name: monitoring
    uid: 55072544-0d2a-4624-ae15-63fa8b04ddf4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-monitoring
      resource: namespaces
    versions:
    - name: operator
      version: 4.19.3
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
