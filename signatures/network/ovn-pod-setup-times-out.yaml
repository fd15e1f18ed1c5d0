format: 1
id: ovn-pod-setup-times-out
title: OVN-Kubernetes does not set up pod networking in time
severity: error
confidence: possible
explanation: The CNI plugin gave up waiting for OVN to give the pod an address or to bind its port. The node's OVN controllers are overloaded, stuck or cut off from their database.
remedy: |
  Find the node's OVN pod: `oc -n openshift-ovn-kubernetes get pods --field-selector spec.nodeName={{ error.about.node }}`
  Look for errors and long poll intervals: `oc -n openshift-ovn-kubernetes logs POD -c ovn-controller`, then `-c ovnkube-controller`.
  Check the node's CPU load, and whether many pods or network policies were created at once.
match:
  error:
    oneOf: [timed out waiting for OVS port binding, timed out waiting for annotations]
recovered:
  oneOf: [Started container, Container started, from ovn-kubernetes]
explainedBy:
  - kind: Pod
    namespace:
      - openshift-ovn-kubernetes
      - openshift-sdn
      - openshift-network-operator
      - kube-flannel
      - calico-system
  - pod-addresses-exhausted
source:
  - ovn-org/ovn-kubernetes go-controller/pkg/cni/ovs.go
  - ovn-org/ovn-kubernetes go-controller/pkg/cni/utils.go
examples:
  - name: the port is never bound
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:c0:00:02:08 [192.0.2.8/24]'
  - name: no address is assigned
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": failed to get pod annotation: timed out waiting for annotations: context deadline exceeded'
  - name: the pod was deleted meanwhile
    expect: no-match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": failed to configure pod interface: canceled old pod sandbox waiting for OVS port binding for 0a:58:c0:00:02:08 [192.0.2.8/24]'
