format: 1
id: workers-not-running-at-install
title: Too few worker machines have become nodes to finish the install
severity: critical
confidence: possible
explanation: >-
  The router, the console and monitoring run on workers, so their operators wait. The machines were never created, or
  they run and have not joined.
remedy: |
  See how far they have come: `oc get machines.machine.openshift.io -n openshift-machine-api`
  For one that is not Provisioned, read why: `oc logs -n openshift-machine-api deploy/machine-api-controllers -c machine-controller`
  For one that is, read its console output, and look for pending requests with `oc get csr`.
match:
  error:
    contains: minimum worker replica count
    regex: 'count \(\d+\) not yet met'
explains:
  - { kind: ClusterOperator, name: [ingress, authentication, console, monitoring, image-registry] }
explainedBy:
  - { kind: Machine }
  - { kind: CertificateSigningRequest }
source: openshift/machine-api-operator pkg/operator/sync.go
examples:
  - name: the operator's condition as the installer prints it
    expect: match
    paste: 'ERROR Cluster operator machine-api Degraded is True with SyncingFailed: minimum worker replica count (2) not yet met: current running replicas 0, waiting for [demo-worker-a-x7k2p]'
  - name: another sync failure
    expect: no-match
    paste: 'ERROR Cluster operator machine-api Degraded is True with SyncingFailed: deployment machine-api-controllers is not ready'
