format: 1
id: aggregated-api-not-answering
title: An aggregated API server does not answer the Kubernetes API server
severity: error
role: symptom
explanation: >-
  The pods behind an APIService are not ready, or the control plane cannot reach them over the pod network. If only
  some control plane nodes fail, suspect the network.
remedy: |
  Find the API and its Service with `oc get apiservice | grep False`, then check that Service's pods.
match:
  error:
    any:
      - contains: failing or missing response from
      - contains: have no addresses with port name
      - oneOf:
          - cannot find endpoints for service/
          - cannot find endpointslices for service/
      - contains: ' is not listening on port '
        regex: service/\S+ in "[^"]+" is not listening
explains:
  - api-discovery-incomplete
explainedBy:
  - konnectivity-no-agent-connected
  - cni-never-configured
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-apiserver-operator/KubeAggregatedAPIErrors.md
source: kubernetes/kubernetes staging/src/k8s.io/kube-aggregator/pkg/controllers/status/remote/remote_available_controller.go
keywords: [FailedDiscoveryCheck, MissingEndpoints, metrics-server]
examples:
  - name: the backend times out
    expect: match
    paste: |
      v1beta1.metrics.k8s.io failed with: failing or missing response from https://192.0.2.40:10250/apis/metrics.k8s.io/v1beta1: context deadline exceeded
  - name: the Service is gone
    expect: no-match
    paste: |
      message: service/adapter in "custom-metrics" is not present
  - name: the Service has no endpoints at all
    expect: match
    paste: cannot find endpoints for service/metrics-server in "kube-system"
  - name: the same since Kubernetes 1.34
    expect: match
    paste: cannot find endpointslices for service/metrics-server in "kube-system"
  - name: the Service has another port
    expect: match
    paste: service/metrics-server in "kube-system" is not listening on port 443
