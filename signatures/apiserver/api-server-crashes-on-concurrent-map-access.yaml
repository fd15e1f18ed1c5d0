format: 1
id: api-server-crashes-on-concurrent-map-access
title: The Kubernetes API server crashed, because a map was written while it was being read
severity: critical
confidence: possible
explanation: >-
  Two such races are known, one in writing audit events and one in validation. The first goroutine of the stack tells which.
  Clients then move to the other API servers all at once.
remedy: |
  Read the first goroutine after the error: `oc logs {{ error.pod }} -n openshift-kube-apiserver -c kube-apiserver --previous | grep -A40 'fatal error'`
  Update to a release that has the fix.
match:
  error:
    log: { component: kube-apiserver }
    contains: 'fatal error: concurrent map iteration and map write'
    where: error.container == 'kube-apiserver' || error.text.contains('k8s.io/apiserver/pkg/audit') || error.text.contains('kube-apiserver')
defects: [{ id: OCPBUGS-56594 }, { id: OCPBUGS-61347 }]
source: golang/go src/runtime/map.go
examples:
  - name: in the API server
    expect: match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        fatal error: concurrent map iteration and map write

        goroutine 214 [running]:
        reflect.mapiternext(0xc000a4e000)
  - name: in an unknown program
    expect: no-match
    paste: |
      fatal error: concurrent map iteration and map write

      goroutine 214 [running]:
      main.report(0xc000a4e000)
