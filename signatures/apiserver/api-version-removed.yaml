format: 1
id: api-version-removed
title: A client uses {{ error.resource }} in {{ error.api }}, which Kubernetes has removed
severity: error
explanation: >-
  The manifest, chart or controller was written for an older Kubernetes, and this cluster no longer serves that
  version of the API.
remedy: |
  See what is served now: `oc api-resources | grep -i {{ error.resource }}`
  Update the manifest, or upgrade the chart or operator that contains it.
match:
  error:
    contains: no matches for kind
    regex: 'no matches for kind "(?<resource>\w+)" in version "(?<api>(?:extensions|apps|batch|policy|autoscaling|(?:networking|apiextensions|admissionregistration|rbac\.authorization|storage|scheduling|certificates|discovery|flowcontrol\.apiserver|apiregistration|node|events|coordination)\.k8s\.io)/v\dbeta\d)"'
source: kubernetes/kubernetes staging/src/k8s.io/apimachinery/pkg/api/meta/errors.go
keywords: [deprecated API, v1beta1]
examples:
  - name: an old CronJob
    expect: match
    paste: |
      error: resource mapping not found for name: "report" namespace: "" from "job.yaml": no matches for kind "CronJob" in version "batch/v1beta1"
    binds: { error.api: batch/v1beta1 }
  - name: a custom resource is not installed
    expect: no-match
    paste: |
      no matches for kind "Widget" in version "example.com/v1beta1"
  - name: a RuntimeClass
    expect: match
    paste: 'error: no matches for kind "RuntimeClass" in version "node.k8s.io/v1beta1"'
