---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-20T14:12:58Z"
    name: authentication
    uid: 4efe48f1-d132-47c6-ae6a-4390336ef1a9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-29T13:17:58Z"
      message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.canyon.example.com/healthz":
        dial tcp: lookup oauth-openshift.apps.canyon.example.com on 172.30.0.10:53:
        no such host'
      reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-20T14:16:58Z"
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
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-20T14:12:58Z"
    name: console
    uid: 47c8d8b3-ce62-4ff9-a029-aff2a7aeb1a3
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-29T13:17:58Z"
      message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.canyon.example.com):
        Get "https://console-openshift-console.apps.canyon.example.com": dial tcp:
        lookup console-openshift-console.apps.canyon.example.com on 172.30.0.10:53:
        no such host'
      reason: RouteHealth_FailedGet
      status: "False"
      type: Available
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-20T14:16:58Z"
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
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-20T14:12:58Z"
    name: dns
    uid: 28cb2434-c28f-4228-a537-64bddd4a23f0
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-20T14:16:58Z"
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
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-20T14:12:58Z"
    name: etcd
    uid: 9ad6230d-b5fd-49b7-a6ea-69689c7a3a63
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-20T14:16:58Z"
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
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-20T14:12:58Z"
    name: image-registry
    uid: 5175b96d-9bec-4e68-aada-8ede9bc50b74
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-image-registry
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-20T14:12:58Z"
    name: ingress
    uid: 93264980-0819-444a-a548-3405aecfb097
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-29T13:16:58Z"
      message: |-
        The "default" ingress controller reports Available=False: IngressControllerUnavailable: One or more status conditions indicate unavailable: LoadBalancerReady=False (SyncLoadBalancerFailed: The service-controller component is reporting SyncLoadBalancerFailed events like: Error syncing load balancer: failed to ensure load balancer: could not find any suitable subnets for creating the ELB
        The cloud-controller-manager logs may contain more details.)
      reason: IngressUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-20T14:16:58Z"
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
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-20T14:12:58Z"
    name: kube-apiserver
    uid: e52d1b7a-a000-483a-ad73-717c20760b15
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-20T14:16:58Z"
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
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-20T14:12:58Z"
    name: machine-config
    uid: 4b59fd58-8d65-4b4d-a48f-033d5213ca4a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-05-20T14:12:58Z"
    name: monitoring
    uid: eb87b813-21bc-4e8c-ad51-b82cc1a6bc39
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-monitoring
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
