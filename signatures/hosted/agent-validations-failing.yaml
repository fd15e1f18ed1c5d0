format: 1
id: agent-validations-failing
title: A host fails the checks that precede its installation
severity: error
explanation: The assisted installer will not use an Agent until it passes every validation, such as time synchronisation, DNS, connectivity and minimum hardware. The message lists those that fail.
remedy: |
  Read the details: `oc -n {{ error.about.namespace }} get agents.agent-install.openshift.io {{ error.kind != 'Agent' ? '' : error.name }} -o jsonpath='{.status.validationsInfo}'`
  Correct the host or its network. The checks repeat by themselves.
match:
  error:
    contains: The agent's validations are failing
recovered:
  contains: The agent's validations are passing
explainedBy:
  - clock-not-synchronised
  - dns-api-record-missing
  - wildcard-dns-record-missing
source: openshift/assisted-service api/v1beta1/agent_types.go
examples:
  - name: the clock is not synchronised
    expect: match
    objects:
      - kind: Agent
        metadata: { name: host-0, namespace: hosts }
        status:
          conditions:
            - type: Validated
              status: 'False'
              reason: ValidationsFailing
              message: "The agent's validations are failing: Host couldn't synchronize with any NTP server"
  - name: all checks pass
    expect: no-match
    objects:
      - kind: Agent
        metadata: { name: host-0, namespace: hosts }
        status:
          conditions:
            - type: Validated
              status: 'True'
              reason: ValidationsPassing
              message: The agent's validations are passing
