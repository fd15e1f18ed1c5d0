format: 1
id: ignition-config-not-served
title: The machine config server has no config to give to booting machines
severity: error
role: symptom
explanation: >-
  The server is reached but answers 500, because the pool has no rendered config yet or does not exist. Workers get
  this answer throughout a normal bootstrap.
remedy: |
  During an install, read the reason on the bootstrap machine: `crictl ps --name machine-config-server`, then `crictl logs ID`.
  On a running cluster: `oc logs -n openshift-machine-config-operator -l k8s-app=machine-config-server` and `oc get machineconfigpool`
match:
  error:
    oneOf:
      - 'GET result: Internal Server Error'
      - "couldn't get config for req: "
      - "couldn't convert config for req: "
recovered:
  oneOf:
    - 'GET result: OK'
    - Ignition finished successfully
explainedBy:
  - machine-config-render-failed
source:
  - coreos/ignition internal/resource/http.go
  - openshift/machine-config-operator pkg/server/api.go
examples:
  - name: status 500
    expect: match
    paste: 'ignition[812]: GET result: Internal Server Error'
  - name: served
    expect: no-match
    paste: 'ignition[812]: GET result: OK'
