format: 1
id: network-configuration-refused
title: The network operator refuses the network configuration
severity: error
explanation: The cluster network settings are invalid, or a field was changed that cannot be changed in place, such as the MTU or the Service network. The operator applies nothing more until the change is undone.
remedy: |
  Read which field is refused: `oc get co network`
  Undo that change: `oc edit network.operator.openshift.io cluster`, or `oc edit network.config.openshift.io cluster` if the message names it.
match:
  error:
    oneOf:
      - Not applying unsafe configuration change
      - The cluster configuration is invalid (
      - The operator configuration is invalid (
    contains: oc edit network.
source:
  - openshift/cluster-network-operator pkg/controller/operconfig/operconfig_controller.go
  - openshift/cluster-network-operator pkg/controller/clusterconfig/clusterconfig_controller.go
examples:
  - name: the MTU was edited in place
    expect: match
    objects:
      - kind: ClusterOperator
        metadata: { name: network }
        status:
          conditions:
            - type: Degraded
              status: 'True'
              reason: InvalidOperatorConfig
              message: "Not applying unsafe configuration change: invalid configuration: [cannot change ovn-kubernetes MTU without migration]. Use 'oc edit network.operator.openshift.io cluster' to undo the change."
  - name: a rollout is slow
    expect: no-match
    objects:
      - kind: ClusterOperator
        metadata: { name: network }
        status:
          conditions:
            - type: Degraded
              status: 'True'
              reason: RolloutHung
              message: DaemonSet "/openshift-multus/multus" rollout is not making progress
