format: 1
id: conversion-webhook-failing
title: The conversion webhook for {{ error.resource }} fails, so those objects cannot be read
severity: error
explanation: >-
  The API server needs the webhook to convert stored objects between versions. While it fails, garbage collection,
  quota and namespace deletion can stall for the whole cluster. Its operator is usually down or was removed without
  its CRDs.
remedy: |
  Find the CRD with `oc get crd | grep -i {{ error.resource }}`, then the Service that it calls: `oc get crd NAME -o jsonpath='{.spec.conversion.webhook.clientConfig.service}'`
  Repair or reinstall the operator behind it. Deleting the CRD instead would delete all its objects.
match:
  error:
    contains: conversion webhook for
    regex: 'conversion webhook for \S+ Kind=(?<resource>\w+) failed'
    # Brief bursts are normal, so in a full dump a log line must persist.
    where: error.minutes >= 2 || error.type != '' || error.pasted
explains:
  - namespace-deletion-stuck
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-controller-manager-operator/GarbageCollectorSyncFailed.md
source: kubernetes/kubernetes staging/src/k8s.io/apiextensions-apiserver/pkg/apiserver/conversion/webhook_converter.go
examples:
  - name: the operator is gone
    expect: match
    paste: |
      failed to list widgets: conversion webhook for example.com/v1alpha1, Kind=Widget failed: Post "https://widget-webhook.widgets.svc:443/convert?timeout=30s": service "widget-webhook" not found
    binds: { error.resource: Widget }
  - name: an admission webhook fails
    expect: no-match
    paste: |
      failed calling webhook "widgets.example.com": failed to call webhook: context deadline exceeded
