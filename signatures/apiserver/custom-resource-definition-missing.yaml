format: 1
id: custom-resource-definition-missing
title: The kind {{ error.resource }} is not installed in version {{ error.api }}
severity: error
explanation: >-
  A client needs a custom resource that the API server does not serve. Its CRD was never applied, was deleted, or has
  other versions than the client expects.
remedy: |
  See what is installed: `oc api-resources | grep -i {{ error.resource }}`
  Install the CRD or the operator that provides it, in the version that the client needs, then restart the client.
match:
  error:
    contains: no matches for kind
    regex: 'no matches for kind "(?<resource>\w+)" in version "(?<api>[\w-]+\.[\w.-]+/\w+)"'
    # OpenShift's own groups come and go with its API servers, and many programs probe for optional kinds.
    where: '!error.api.matches(''(openshift\\.io|operators\\.coreos\\.com|^(networking|apiextensions|admissionregistration|rbac\\.authorization|storage|scheduling|certificates|discovery|flowcontrol\\.apiserver|apiregistration|metrics)\\.k8s\\.io)/'') && error.level != ''info'' && (error.minutes >= 2 || error.level == ''fatal'' || error.type != '''' || error.pasted)'
explains:
  - controller-cache-sync-timed-out
explainedBy:
  - bundle-unpack-failed
  - catalog-source-missing
  - catalog-source-unreachable
  - subscription-target-not-in-catalog
  - operator-dependency-unresolvable
  - operator-group-missing
  - operator-groups-conflict
  - install-mode-unsupported
  - annotations-too-long
source: kubernetes/kubernetes staging/src/k8s.io/apimachinery/pkg/api/meta/errors.go
keywords: [CRD, ensure CRDs are installed first]
examples:
  - name: the CRD was not applied
    expect: match
    paste: |
      error: resource mapping not found for name: "web" namespace: "" from "cert.yaml": no matches for kind "Certificate" in version "cert-manager.io/v1"
    binds: { error.resource: Certificate }
  - name: the OpenShift API server is restarting
    expect: no-match
    paste: |
      error: no matches for kind "Route" in version "route.openshift.io/v1"
