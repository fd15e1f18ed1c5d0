---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-03-18T20:44:16Z"
    name: authentication
    uid: 09dfb368-afc4-443c-ac1a-c65847d45e26
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-03-18T20:48:16Z"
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
      version: 4.17.18
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-03-18T20:44:16Z"
    name: console
    uid: 4f2454ed-232f-448d-a53a-f8468ff3cf01
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-03-18T20:48:16Z"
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
      version: 4.17.18
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-03-18T20:44:16Z"
    name: dns
    uid: 01490ed1-af7f-4a1f-a31d-425f500982d2
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-03-18T20:48:16Z"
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
      version: 4.17.18
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-03-18T20:44:16Z"
    name: etcd
    uid: 76d8d679-9327-44d9-a97d-39dc9fb93561
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-03-18T20:48:16Z"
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
      version: 4.17.18
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-03-18T20:44:16Z"
    name: image-registry
    uid: cd721462-7594-4bde-ae9a-8ac71f1fd7f7
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-image-registry
      resource: namespaces
    versions:
    - name: operator
      version: 4.17.18
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-03-18T20:44:16Z"
    name: ingress
    uid: 0e7d2c1e-8bdf-4f8d-a0e9-73f8bc0abc50
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-03-18T20:48:16Z"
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
      version: 4.17.18
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-03-18T20:44:16Z"
    name: kube-apiserver
    uid: 11533abe-0fb8-4b2c-ab7d-02f1f8bfeffc
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-03-18T20:48:16Z"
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
      version: 4.17.18
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-03-18T20:44:16Z"
    name: machine-config
    uid: 4fb9fea7-ea7c-43c4-a4ce-b9544bdc9235
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-03-27T19:42:16Z"
      message: 'Failed to resync 4.17.18 because: error during syncRequiredMachineConfigPools:
        [context deadline exceeded, error MachineConfigPool worker is not ready, retrying.
        Status: (pool degraded: true total: 2, ready 1, updated: 1, unavailable: 1)]'
      reason: RequiredPoolsFailed
      status: "True"
      type: Degraded
    - lastTransitionTime: "2025-03-27T19:21:16Z"
      message: One or more machine config pools are degraded, please see `oc get mcp`
        for further details and resolve before upgrading
      reason: DegradedPool
      status: "False"
      type: Upgradeable
    relatedObjects:
    - group: ""
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.17.18
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-03-18T20:44:16Z"
    name: monitoring
    uid: 2c4090e4-d9dc-47f4-a005-6d30ae86db63
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-monitoring
      resource: namespaces
    versions:
    - name: operator
      version: 4.17.18
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
