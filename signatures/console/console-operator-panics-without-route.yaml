format: 1
id: console-operator-panics-without-route
title: The console operator panics when it cannot read the console's route
severity: error
explanation: The health check notes that the route could not be read and then uses it all the same.
remedy: |
  Check the route and the API that serves it: `oc get routes.route.openshift.io -n openshift-console`
  Update to a release that has the fix.
match:
  panic:
    contains: [healthcheck.(*HealthCheckController).Sync, nil pointer dereference]
explains:
  - { kind: ClusterOperator, name: console }
defects: [{ id: OCPBUGS-33505 }]
source: openshift/console-operator pkg/console/controllers/healthcheck/controller.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/console-operator/pkg/console/controllers/healthcheck.(*HealthCheckController).Sync(0xc000a4e000)
      	/go/src/github.com/openshift/console-operator/pkg/console/controllers/healthcheck/controller.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/console-operator/pkg/console/controllers/healthcheck.NewHealthCheckController(0xc000a4e000)
      	/go/src/github.com/openshift/console-operator/pkg/console/controllers/healthcheck/controller.go:212 +0x1c8
