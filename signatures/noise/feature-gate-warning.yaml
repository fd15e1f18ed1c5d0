format: 1
id: feature-gate-warning
title: A component is given feature gates that it ignores or will drop
severity: info
role: noise
explanation: OpenShift hands its whole list of feature gates to each Kubernetes component, which warns about those it does not know or no longer needs, and then starts.
match:
  line:
    any:
      - contains: 'unrecognized feature gate: '
        where: line.level == 'warning'
        log: {}
      - contains: '. It will be removed in a future release'
        regex: '[Ss]etting (GA|deprecated) feature gate'
        log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/component-base/featuregate/feature_gate.go
examples:
  - name: the gate is ignored
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: W0105 10:00:00.000000       1 feature_gate.go:330] unrecognized feature gate: GatewayAPI
  - name: the gate is generally available
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: W0105 10:00:00.000000       1 feature_gate.go:353] Setting GA feature gate ValidatingAdmissionPolicy=true. It will be removed in a future release.
  - name: the component exits on the gate
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 kubenswrapper[2290]: E0105 10:00:00.000000       1 run.go:74] "command failed" err="failed to set feature gates: unrecognized feature gate: GatewayAPI"
