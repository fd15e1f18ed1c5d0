format: 1
id: cloud-nodes-not-initialised
title: The cloud controller manager has not initialised the nodes, so pods cannot run on them
severity: error
confidence: possible
explanation: >-
  A kubelet with an external cloud provider taints its node until the cloud controller manager has found its instance.
  That controller is not installed or not running, cannot log in to the cloud, or finds no instance of the node's name.
remedy: |
  Read its log: `oc get pods -A | grep cloud-controller-manager`, then `oc logs -n NAMESPACE POD`.
  Do not just remove the taint: the node would stay without its provider id, addresses and zone.
match:
  error:
    contains: [nodes are available, node.cloudprovider.kubernetes.io/uninitialized]
    where: error.minutes >= 10 || error.pasted
recovered:
  contains: Successfully assigned
explainedBy:
  - { kind: Pod, name: '*cloud-controller-manager*' }
  - vsphere-login-rejected
  - aws-credentials-rejected
  - aws-oidc-provider-unusable
  - azure-client-secret-rejected
  - gcp-key-rejected
source: kubernetes/kubernetes staging/src/k8s.io/cloud-provider/api/well_known_taints.go
keywords: [FailedScheduling, CCM, providerID]
examples:
  - name: the taint has stood for half an hour
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedScheduling
        message: '0/3 nodes are available: 3 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}.'
        minutes: 30
  - name: the nodes have just joined
    expect: no-match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedScheduling
        message: '0/3 nodes are available: 3 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}.'
        minutes: 1
