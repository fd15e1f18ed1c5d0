format: 1
id: cni-never-configured
title: The network plugin has not configured the node for over ten minutes
severity: error
confidence: possible
explanation: A node stays NotReady until the network plugin writes its CNI configuration, which normally takes a minute or two. No plugin is installed, or its pod on this node cannot start.
remedy: |
  Find the plugin's pod on the node and read its log: `oc get pods -A -o wide --field-selector spec.nodeName={{ error.about.node }}`
  On OpenShift, also read `oc get co network` and look for pending requests in `oc get csr`. On plain Kubernetes with no such pod, install a network plugin.
match:
  error:
    oneOf: [o CNI configuration file in, cni plugin not initialized, cni config uninitialized]
    where: error.minutes >= 10.0 || (error.kind == 'Node' && error.type == 'Ready' && minutesSince(error.object.condition('Ready').lastTransitionTime) >= 10.0)
recovered:
  oneOf: [Fast updating node status as it just became ready, 'status is now: NodeReady']
explains: [node-network-plugin-not-ready]
explainedBy:
  - { kind: Pod, namespace: [openshift-ovn-kubernetes, openshift-sdn, openshift-network-operator, kube-flannel, calico-system] }
  - ovn-node-mtu-too-small
  - node-pod-subnets-exhausted
  - network-configuration-refused
  - kubelet-has-no-credentials
  - cni-binary-missing
  - flannel-pod-cidr-unset
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/NodeWithoutOVNKubeNodePodRunning.md
source:
  - cri-o/cri-o vendor/github.com/cri-o/ocicni/pkg/ocicni/ocicni.go
  - containerd/containerd vendor/github.com/containerd/go-cni/errors.go
keywords: [NetworkPluginNotReady]
examples:
  - name: the kubelet has waited for half an hour
    expect: match
    logs:
      journal/worker-0: |
        Mar 04 10:00:00 worker-0 kubelet[2101]: E0304 10:00:00.000000    2101 kubelet.go:2900] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
        Mar 04 10:15:00 worker-0 kubelet[2101]: E0304 10:15:00.000000    2101 kubelet.go:2900] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
        Mar 04 10:30:00 worker-0 kubelet[2101]: E0304 10:30:00.000000    2101 kubelet.go:2900] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
  - name: a node has been NotReady for an hour
    expect: match
    objects:
      - kind: Node
        metadata: { name: worker-0 }
        status:
          conditions:
            - type: Ready
              status: 'False'
              reason: KubeletNotReady
              lastTransitionTime: '2025-03-04T10:00:00Z'
              message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: no CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?'
    capturedAt: '2025-03-04T11:00:00Z'
  - name: a node that is starting
    expect: no-match
    logs:
      journal/worker-0: |
        Mar 04 10:00:00 worker-0 kubelet[2101]: E0304 10:00:00.000000    2101 kubelet.go:2900] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
        Mar 04 10:01:00 worker-0 kubelet[2101]: E0304 10:01:00.000000    2101 kubelet.go:2900] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
  - name: a node that has just joined
    expect: no-match
    objects:
      - kind: Node
        metadata: { name: worker-0 }
        status:
          conditions:
            - type: Ready
              status: 'False'
              reason: KubeletNotReady
              lastTransitionTime: '2025-03-04T10:00:00Z'
              message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: no CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?'
    capturedAt: '2025-03-04T10:01:00Z'
