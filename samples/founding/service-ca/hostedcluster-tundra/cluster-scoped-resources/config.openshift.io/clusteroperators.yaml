---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-11-19T13:40:30Z"
    name: console
    uid: 85239ca3-fd94-4de9-af21-7b839395b717
  spec: {}
  status:
    relatedObjects:
    - group: ""
      name: openshift-console
      resource: namespaces
    - group: ""
      name: openshift-console-operator
      resource: namespaces
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-11-19T13:40:30Z"
    name: dns
    uid: 9b8d541d-2b63-40f7-a9f9-ca02ea6fa4cd
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:53:30Z"
      message: DNS "default" is unavailable.
      reason: DNSUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-11-19T13:44:30Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-11-19T13:53:30Z"
      message: DNS default is degraded
      reason: DNSDegraded
      status: "True"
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
      version: 4.21.0-0.nightly-2025-11-18-093214
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-11-19T13:40:30Z"
    name: image-registry
    uid: 9b297bc9-a812-40dc-a7b2-9811e477cf99
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:53:30Z"
      message: |-
        Available: The deployment does not have available replicas
        NodeCADaemonAvailable: The daemon set node-ca has available replicas
      reason: NoReplicasAvailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-11-19T13:44:30Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-11-19T13:44:30Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-image-registry
      resource: namespaces
    versions:
    - name: operator
      version: 4.21.0-0.nightly-2025-11-18-093214
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-11-19T13:40:30Z"
    name: ingress
    uid: ed08d2b8-cb50-4582-a435-af18a13997d9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:53:30Z"
      message: 'The "default" ingress controller reports Available=False: IngressControllerUnavailable:
        One or more status conditions indicate unavailable: DeploymentAvailable=False
        (DeploymentUnavailable: The deployment has Available status condition set
        to False (reason: MinimumReplicasUnavailable) with message: Deployment does
        not have minimum availability.)'
      reason: IngressUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-11-19T13:44:30Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-11-19T13:44:30Z"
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
      version: 4.21.0-0.nightly-2025-11-18-093214
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-11-19T13:40:30Z"
    name: insights
    uid: 5b3a12d0-cb90-4d52-a66b-1422035233df
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:44:30Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-11-19T13:44:30Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-11-19T14:04:30Z"
      message: 'Unable to report: unable to build request to connect to Insights server:
        Post "https://console.redhat.com/api/ingress/v1/upload": dial tcp: lookup
        console.redhat.com on 172.31.0.10:53: read udp 10.133.0.9:41822->172.31.0.10:53:
        read: connection refused'
      reason: PeriodicGatherFailed
      status: "True"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-insights
      resource: namespaces
    versions:
    - name: operator
      version: 4.21.0-0.nightly-2025-11-18-093214
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-11-19T13:40:30Z"
    name: kube-apiserver
    uid: 797090eb-72da-43bd-a4bd-e321ad598dda
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:44:30Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-11-19T13:44:30Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-11-19T13:44:30Z"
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
      version: 4.21.0-0.nightly-2025-11-18-093214
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-11-19T13:40:30Z"
    name: monitoring
    uid: 0afd4494-f24f-4511-a29c-8c1ae0a6434d
  spec: {}
  status:
    relatedObjects:
    - group: ""
      name: openshift-monitoring
      resource: namespaces
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-11-19T13:40:30Z"
    name: network
    uid: 4ee7d103-93f9-48f3-a8aa-bcb428e9c232
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:44:30Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-11-19T13:52:30Z"
      message: DaemonSet "/openshift-multus/network-metrics-daemon" is waiting for
        other operators to become ready
      reason: Deploying
      status: "True"
      type: Progressing
    - lastTransitionTime: "2025-11-19T13:44:30Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-network-operator
      resource: namespaces
    - group: ""
      name: openshift-multus
      resource: namespaces
    versions:
    - name: operator
      version: 4.21.0-0.nightly-2025-11-18-093214
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-11-19T13:40:30Z"
    name: openshift-samples
    uid: 24a28cf5-854b-451c-a8b7-86bf5a607101
  spec: {}
  status:
    relatedObjects:
    - group: ""
      name: openshift-cluster-samples-operator
      resource: namespaces
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-11-19T13:40:30Z"
    name: service-ca
    uid: adbce32c-0271-4a60-a350-d77f02c4f442
  spec: {}
  status:
    relatedObjects:
    - group: ""
      name: openshift-service-ca
      resource: namespaces
    - group: ""
      name: openshift-service-ca-operator
      resource: namespaces
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
