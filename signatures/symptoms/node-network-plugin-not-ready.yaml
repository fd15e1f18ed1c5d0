format: 1
id: node-network-plugin-not-ready
title: A node has no pod network yet
severity: warning
role: symptom
explanation: 'The network plugin writes its configuration once its pod runs on the node, so this is normal for a new or rebooted node. If it lasts, look at that pod and at the network operator: `oc get clusteroperator network`.'
match:
  line:
    oneOf:
      - No CNI configuration file in
      - no CNI configuration file in
      - cni plugin not initialized
      - cni config uninitialized
      - Missing CNI default network
      - still waiting for readinessindicatorfile
      - error waiting for ReadinessIndicatorFile
explainedBy:
  - { kind: ClusterOperator, name: network }
  - { kind: Pod, namespace: [openshift-network-operator, openshift-ovn-kubernetes, openshift-sdn] }
source:
  - openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet.go
  - k8snetworkplumbingwg/multus-cni pkg/multus/multus.go
examples:
  - name: the plugin has not started
    expect: match
    events:
      - {
          kind: Pod,
          namespace: shop,
          name: web,
          reason: NetworkNotReady,
          message: 'network is not ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?',
        }
  - name: the plugin runs but has no addresses
    expect: no-match
    events:
      - {
          kind: Pod,
          namespace: shop,
          name: web,
          reason: FailedCreatePodSandBox,
          message: 'error adding pod to CNI network: no IP addresses available in range set',
        }
  - name: Multus waits for the default network
    expect: match
    paste: |
      Multus: [shop/web-0]: have you checked that your default network is ready? still waiting for readinessindicatorfile @ /var/run/multus/cni/net.d/10-ovn-kubernetes.conf. pollimmediate error: timed out waiting for the condition
  - name: an older Multus
    expect: match
    paste: 'Multus: [shop/web-0]: PollImmediate error waiting for ReadinessIndicatorFile: timed out waiting for the condition'
