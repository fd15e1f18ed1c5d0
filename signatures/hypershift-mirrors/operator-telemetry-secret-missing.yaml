format: 1
id: operator-telemetry-secret-missing
title: The HyperShift operator keeps failing to set up telemetry without the telemeter-client Secret
severity: warning
role: note
mode: recurring
confidence: confirmed
explanation: >-
  The operator was installed with telemetry forwarding, but a disconnected management cluster lacks the Secret for it.
  Builds from before 2024 retry forever instead of skipping it.
remedy: |
  Upgrade the HyperShift operator, or install it without `--enable-uwm-telemetry-remote-write`.
  Under MCE: `oc create configmap hypershift-operator-install-flags -n local-cluster --from-literal=installFlagsToRemove=--enable-uwm-telemetry-remote-write`
match:
  error:
    contains: ['cannot get telemeter client secret: ', '"telemeter-client" not found']
defects:
  - id: OCPBUGS-22399
    fixes:
      - { branch: '4.15', date: 2024-01-08, commit: '7731848e93', pr: 'https://github.com/openshift/hypershift/pull/3379' }
      - { branch: '4.14', date: 2024-02-05, commit: '2762195471', pr: 'https://github.com/openshift/hypershift/pull/3388' }
links:
  - https://github.com/openshift/hypershift/blob/main/docs/content/how-to/disconnected/known-issues.md
source: openshift/hypershift hypershift-operator/controllers/uwmtelemetry/uwm_telemetry.go
examples:
  - name: the Secret does not exist
    expect: match
    events:
      - kind: Deployment
        namespace: hypershift
        name: operator
        reason: ReconcileError
        message: 'Failed to ensure UWM telemetry remote write: cannot get telemeter client secret: Secret "telemeter-client" not found'
  - name: the read timed out
    expect: no-match
    events:
      - kind: Deployment
        namespace: hypershift
        name: operator
        reason: ReconcileError
        message: 'Failed to ensure UWM telemetry remote write: cannot get telemeter client secret: context deadline exceeded'
