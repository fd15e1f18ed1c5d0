---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-27T16:27:09Z"
    name: authentication
    uid: d346c3da-ca92-4abf-a23d-9b67eb488dad
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-27T16:31:09Z"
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
      version: 4.18.21
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-27T16:27:09Z"
    name: console
    uid: 54280227-2108-4b16-a416-f791444e3cbd
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-27T16:31:09Z"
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
      version: 4.18.21
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-27T16:27:09Z"
    name: dns
    uid: 0e0b4d0e-b3ce-4266-a261-b98e0f1c6981
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-27T16:31:09Z"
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
      version: 4.18.21
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-27T16:27:09Z"
    name: etcd
    uid: 204dc638-3d93-462f-a810-4755105e5142
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-27T16:31:09Z"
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
      version: 4.18.21
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-27T16:27:09Z"
    name: image-registry
    uid: c727ae37-1332-4614-a928-19d91dac9d4c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-08-05T15:23:09Z"
      message: |-
        Available: The deployment does not have available replicas
        NodeCADaemonAvailable: The daemon set node-ca has available replicas
      reason: NoReplicasAvailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-08-05T15:24:09Z"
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
      version: 4.18.21
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-27T16:27:09Z"
    name: ingress
    uid: caa3db20-bab6-44e6-ad57-146619c21127
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-27T16:31:09Z"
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
      version: 4.18.21
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-27T16:27:09Z"
    name: kube-apiserver
    uid: c132ae5f-1c5d-4bf5-ab78-d70629f91139
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-27T16:31:09Z"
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
      version: 4.18.21
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-27T16:27:09Z"
    name: machine-config
    uid: 3307d5bf-0a1f-4aa2-ad35-8652cd3bbb91
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.21
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-07-27T16:27:09Z"
    name: monitoring
    uid: a5b143a4-08af-4f7c-ab32-97b1ed1a4558
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-monitoring
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.21
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
