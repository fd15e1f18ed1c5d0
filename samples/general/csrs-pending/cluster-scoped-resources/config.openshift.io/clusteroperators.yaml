---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-04T05:48:26Z"
    name: authentication
    uid: 178bb278-3f93-4b11-a85a-755b2dfa763c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-10-04T05:52:26Z"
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
      version: 4.18.24
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-04T05:48:26Z"
    name: console
    uid: 8b58b11b-24c0-4530-ad4e-b06ba38864e4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-10-04T05:52:26Z"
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
      version: 4.18.24
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-04T05:48:26Z"
    name: dns
    uid: 2ce764a5-2c62-477e-a2b3-4b524b8e02e7
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-10-04T05:52:26Z"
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
      version: 4.18.24
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-04T05:48:26Z"
    name: etcd
    uid: 241dfb4e-823a-41b4-af61-f43a6f2373fe
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-10-04T05:52:26Z"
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
      version: 4.18.24
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-04T05:48:26Z"
    name: image-registry
    uid: 7d282677-ed85-47d7-af2d-3a1dbbc0a670
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-image-registry
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.24
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-04T05:48:26Z"
    name: ingress
    uid: 755c9202-34db-403d-aca7-cd69febb842f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-13T04:43:26Z"
      message: 'The "default" ingress controller reports Available=False: IngressControllerUnavailable:
        One or more status conditions indicate unavailable: DeploymentAvailable=False
        (DeploymentUnavailable: The deployment has Available status condition set
        to False (reason: MinimumReplicasUnavailable) with message: Deployment does
        not have minimum availability.)'
      reason: IngressUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-10-04T05:52:26Z"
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
      version: 4.18.24
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-04T05:48:26Z"
    name: kube-apiserver
    uid: f499205f-ee91-4e55-aa64-e5b36a894a83
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-10-04T05:52:26Z"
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
      version: 4.18.24
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-04T05:48:26Z"
    name: machine-config
    uid: 703e57d9-f4bb-4f1e-ab77-bdb868a5a657
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.24
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-10-04T05:48:26Z"
    name: monitoring
    uid: de5e8654-d5a5-47a4-ab40-053a3e0674a1
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-monitoring
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.24
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
