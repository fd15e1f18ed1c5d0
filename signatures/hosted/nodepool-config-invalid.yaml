format: 1
id: nodepool-config-invalid
title: A ConfigMap in a NodePool's configuration is missing or invalid
severity: error
explanation: Each ConfigMap in `spec.config` or `spec.tuningConfig` must be in the NodePool's namespace and hold a supported manifest. Until it does, no new machine gets its configuration.
remedy: |
  Read the ConfigMap that the message names: `oc -n {{ error.namespace }} get configmap {{ error.configMap }} -o yaml`
  Put a valid manifest under the key `config` (`tuning` for a tuning ConfigMap), or drop the reference.
match:
  error:
    condition: { kind: NodePool, type: [ValidMachineConfig, ValidTuningConfig], status: 'False' }
    regex: '[Cc]onfig[Mm]aps? "(?<configMap>[^"]+)" (?:not found|contains invalid yaml|(?:yaml document )?failed validation)'
source:
  - openshift/hypershift hypershift-operator/controllers/nodepool/config.go
  - openshift/hypershift hypershift-operator/controllers/nodepool/nto.go
examples:
  - name: the manifest cannot be decoded
    expect: match
    objects:
      - kind: NodePool
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidMachineConfig
              status: 'False'
              reason: ValidationFailed
              message: 'configmap "chrony" yaml document failed validation: error decoding config: Object ''Kind'' is missing'
  - name: the ConfigMap is absent
    expect: match
    objects:
      - kind: NodePool
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidMachineConfig
              status: 'False'
              reason: ValidationFailed
              message: ConfigMap "chrony" not found
  - name: the operator's own configuration is not there yet
    expect: no-match
    objects:
      - kind: NodePool
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidMachineConfig
              status: 'False'
              reason: ValidationFailed
              message: expected 3 core ignition configs, found 1
