format: 1
id: agent-none-available
title: No free Agent fits the NodePool
severity: error
explanation: A machine takes an Agent that is approved, connected, validated and unbound, and that matches the NodePool's `agentLabelSelector`. There is none in the cluster's agent namespace.
remedy: |
  List the Agents: `oc get agents.agent-install.openshift.io -A --show-labels`
  If one of your hosts only lacks approval, give it with `oc -n NAMESPACE patch agents.agent-install.openshift.io NAME --type=merge -p '{"spec":{"approved":true}}'`. Otherwise correct the selector, or boot more hosts from the discovery image.
match:
  error:
    any:
      - condition: { reason: NoSuitableAgents }
      - contains: NoSuitableAgents
explainedBy:
  - agent-validations-failing
  - baremetal-bmc-unusable
  - baremetal-host-never-reports
  - coreos-live-rootfs-unavailable
source: openshift/cluster-api-provider-agent controllers/agentmachine_controller.go
examples:
  - name: no Agent can be reserved
    expect: match
    objects:
      - kind: AgentMachine
        metadata: { name: demo-x2x7k, namespace: clusters-demo }
        status:
          conditions:
            - type: AgentReserved
              status: 'False'
              reason: NoSuitableAgents
  - name: the NodePool relays it
    expect: match
    objects:
      - kind: NodePool
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: AllMachinesReady
              status: 'False'
              reason: NoSuitableAgents
              message: 2 of 2 machines are not ready
  - name: the search has only begun
    expect: no-match
    objects:
      - kind: AgentMachine
        metadata: { name: demo-x2x7k, namespace: clusters-demo }
        status:
          conditions:
            - type: AgentReserved
              status: 'False'
              reason: AgentNotYetFound
