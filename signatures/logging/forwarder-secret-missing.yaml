format: 1
id: forwarder-secret-missing
title: A log forwarder's output refers to the secret or key {{ error.secret }}, which is missing or empty
severity: error
explanation: >-
  The output is invalid, and so are the pipelines that use it. The secret must be in the forwarder's own namespace.
remedy: |
  Read which output it is: `oc get clusterlogforwarders.observability.openshift.io -A -o jsonpath='{.items[*].status.outputConditions}'`
  Create the secret with that key, or correct the reference.
match:
  error:
    condition: { kind: ClusterLogForwarder }
    contains: secret[
    regex: secret\[(?<secret>[^\]]+)\] (?:not found|value is empty)
source: openshift/cluster-logging-operator internal/validations/observability/common/validate.go
examples:
  - name: a key is missing
    expect: match
    objects:
      - kind: ClusterLogForwarder
        metadata: { namespace: openshift-logging, name: logs }
        status:
          outputConditions:
            - type: observability.openshift.io/ValidOutput-splunk
              status: 'False'
              message: secret[splunk.hecToken] not found
          conditions: [{ type: Ready, status: 'False', message: 'secret[splunk.hecToken] not found' }]
  - name: a pipeline names no output
    expect: no-match
    objects:
      - kind: ClusterLogForwarder
        metadata: { namespace: openshift-logging, name: logs }
        status: { conditions: [{ type: Ready, status: 'False', message: 'refs not found: outputs[splunk]' }] }
