format: 1
id: nmstate-policy-failed
title: A NodeNetworkConfigurationPolicy could not be applied
severity: error
explanation: NMState could not reach the desired state on a node, or lost its gateway or the API afterwards, and rolled the change back.
remedy: |
  Find the failing nodes: `oc get nnce`
  Read the error with `oc get nnce NAME -o yaml`, and compare the interface names with `oc get nns NODE -o yaml`.
match:
  error:
    contains: error reconciling NodeNetworkConfigurationPolicy
source: nmstate/kubernetes-nmstate controllers/handler/nodenetworkconfigurationpolicy_controller.go
keywords: [NNCP, NNCE]
examples:
  - name: the apply fails
    expect: match
    objects:
      - kind: NodeNetworkConfigurationEnactment
        metadata: { name: worker-0.bond0 }
        status:
          conditions:
            - type: Failing
              status: 'True'
              reason: FailedToConfigure
              message: 'error reconciling NodeNetworkConfigurationPolicy on node worker-0 at desired state apply: "", failed to execute nmstatectl set'
  - name: the apply is under way
    expect: no-match
    objects:
      - kind: NodeNetworkConfigurationEnactment
        metadata: { name: worker-0.bond0 }
        status:
          conditions:
            - type: Progressing
              status: 'True'
              reason: ConfigurationProgressing
              message: Applying desired state
