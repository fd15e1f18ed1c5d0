format: 1
id: oauth-metadata-not-served
title: The API servers do not serve the OAuth metadata yet
severity: warning
role: symptom
explanation: >-
  The authentication operator waits for every kube-apiserver to roll out a revision that knows the OAuth server. That
  takes some minutes per node; if it lasts, the kube-apiserver rollout is stuck.
remedy: |
  Look at the rollout: `oc get clusteroperator kube-apiserver`
match:
  error:
    contains:
      - kube-apiserver oauth endpoint
      - is not yet served
explainedBy:
  - { kind: ClusterOperator, name: kube-apiserver }
source: openshift/cluster-authentication-operator pkg/controllers/readiness/wellknown_ready_controller.go
examples:
  - name: the rollout is awaited
    expect: match
    paste: |
      WellKnownAvailable: The well-known endpoint is not yet available: kube-apiserver oauth endpoint https://192.0.2.10:6443/.well-known/oauth-authorization-server is not yet served and authentication operator keeps waiting
  - name: the API server is unreachable
    expect: no-match
    paste: |
      WellKnownAvailable: failed to GET kube-apiserver oauth endpoint https://192.0.2.10:6443/.well-known/oauth-authorization-server: i/o timeout
