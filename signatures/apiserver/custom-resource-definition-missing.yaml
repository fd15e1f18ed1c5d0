format: 1
id: custom-resource-definition-missing
title: "The {{ error.resource == '' ? 'API' : 'kind ' + error.resource + ' of' }} {{ error.api }} is not installed"
severity: error
explanation: >-
  A client needs a custom resource that the API server does not serve. Its CRD was never applied, was deleted, or has
  other versions than the client expects.
remedy: |
  See which kinds and versions the group has: `oc api-resources --api-group={{ error.group }}`
  Install the CRD or the operator that provides it, in the version that the client needs, then restart the client.
match:
  error:
    any:
      - contains: no matches for kind
        regex: no matches for kind "(?<resource>\w+)" in (?:version |versions \[|group )"(?<api>(?<group>[\w-]+\.[\w.-]+)(?:/\w+)?)"
      - contains:
          - 'no matches for '
          - ', Resource='
        regex: no matches for (?<api>(?<group>[\w-]+\.[\w.-]+)/\w*), Resource=(?<resource>\w*)
    # OpenShift's own groups come and go with its API servers, and many programs probe for optional kinds.
    where: '!(error.group + ''/'').matches(''(openshift\\.io|operators\\.coreos\\.com|^(networking|apiextensions|admissionregistration|rbac\\.authorization|storage|scheduling|certificates|discovery|flowcontrol\\.apiserver|apiregistration|node|events|coordination|metrics)\\.k8s\\.io)/'') && error.level != ''info'' && (error.minutes >= 2 || error.level == ''fatal'' || error.type != '''' || error.pasted)'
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
  - annotations-too-long-for-client-apply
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
  - name: no version was asked for
    expect: match
    paste: 'E0304 10:00:00.120000 1 main.go:76] unable to start manager: no matches for kind "Cart" in group "shop.example.com"'
    binds:
      error.api: shop.example.com
  - name: several versions were tried
    expect: match
    paste: 'error: no matches for kind "Cart" in versions ["shop.example.com/v1" "shop.example.com/v1beta1"]'
    binds:
      error.group: shop.example.com
  - name: the whole group is missing
    expect: match
    paste: 'error: unable to retrieve the complete list of server APIs: shop.example.com/v1: no matches for shop.example.com/v1, Resource='
    binds:
      error.resource: ''
  - name: one of OpenShift's groups, without a version
    expect: no-match
    paste: 'error: no matches for kind "Route" in group "route.openshift.io"'
