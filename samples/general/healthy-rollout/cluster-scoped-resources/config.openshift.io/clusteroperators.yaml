---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-19T12:02:14Z"
    name: authentication
    uid: 4115fbba-b96c-4f8e-ab48-314bd1a7a4a8
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-28T12:01:02Z"
      message: 'OAuthServerDeploymentProgressing: deployment/oauth-openshift.openshift-authentication:
        1/3 pods have been updated to the latest generation'
      reason: OAuthServerDeployment_PodsUpdating
      status: "True"
      type: Progressing
    - lastTransitionTime: "2025-10-19T12:06:14Z"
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
      version: 4.19.16
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-19T12:02:14Z"
    name: console
    uid: c73e6a7e-0a2b-4ab1-a042-fb2d59e0183d
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-10-19T12:06:14Z"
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
      version: 4.19.16
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-19T12:02:14Z"
    name: dns
    uid: fb602321-0195-4204-ac01-a11842fbc99d
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-10-19T12:06:14Z"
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
      version: 4.19.16
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-19T12:02:14Z"
    name: etcd
    uid: 59da9c27-6cec-4881-a2d5-495dbd3aa0a0
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-10-19T12:06:14Z"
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
      version: 4.19.16
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-19T12:02:14Z"
    name: image-registry
    uid: eb2bb270-270a-46ae-a1c8-8d178f6199ad
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-image-registry
      resource: namespaces
    versions:
    - name: operator
      version: 4.19.16
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-19T12:02:14Z"
    name: ingress
    uid: 85c4f7ce-da92-4090-abc2-94e8a5a579bd
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-10-19T12:06:14Z"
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
      version: 4.19.16
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-19T12:02:14Z"
    name: kube-apiserver
    uid: ea2ad159-466c-4a80-a890-c2604f236526
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-28T11:59:44Z"
      message: 'NodeInstallerProgressing: 3 nodes are at revision 11; 0 nodes have
        achieved new revision 12'
      reason: NodeInstaller
      status: "True"
      type: Progressing
    - lastTransitionTime: "2025-10-19T12:06:14Z"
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
      version: 4.19.16
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-19T12:02:14Z"
    name: machine-config
    uid: 6c5f7d74-5029-4204-a623-add589a7ff10
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.19.16
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-19T12:02:14Z"
    name: monitoring
    uid: df75c3fe-6036-41a4-aad8-5ca08dda2bff
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-monitoring
      resource: namespaces
    versions:
    - name: operator
      version: 4.19.16
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
