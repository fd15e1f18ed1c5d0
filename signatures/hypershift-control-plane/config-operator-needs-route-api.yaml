format: 1
id: config-operator-needs-route-api
title: The hosted-cluster-config-operator cannot start on a management cluster without Routes
severity: critical
confidence: possible
explanation: This build always watches Routes on the management cluster, and exits where that API is absent, as on plain Kubernetes. The guest cluster is then never configured.
remedy: |
  Check whether the management cluster serves Routes: `oc api-resources --api-group=route.openshift.io`
  If it does not, move the hosted cluster to a release with the fix.
match:
  crash:
    condition:
      {
        kind: Pod,
        name: 'hosted-cluster-config-operator-*',
        type: [Waiting, Terminated, LastTerminated],
        reason: [CrashLoopBackOff, Error],
      }
  error:
    contains: 'no matches for kind "Route" in version "route.openshift.io/v1"'
    log: { component: hosted-cluster-config-operator }
    condition: { kind: Pod, name: 'hosted-cluster-config-operator-*' }
evidence: [error, crash]
defects: [{ id: OCPBUGS-86008 }]
source: openshift/hypershift control-plane-operator/hostedclusterconfigoperator/controllers/resources/resources.go
examples:
  - name: the operator crashes
    expect: match
    logs:
      clusters-demo/hosted-cluster-config-operator-6d5f7c9b8-x2k4q/hosted-cluster-config-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"resources","error":"no matches for kind \"Route\" in version \"route.openshift.io/v1\""}
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.22.0 } } }
      - kind: Pod
        metadata: { name: hosted-cluster-config-operator-6d5f7c9b8-x2k4q, namespace: clusters-demo }
        spec:
          containers:
            - { name: hosted-cluster-config-operator }
        status:
          containerStatuses:
            - {
                name: hosted-cluster-config-operator,
                state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container } },
              }
  - name: the operator runs, and waits for the Route API of the guest
    expect: no-match
    logs:
      clusters-demo/hosted-cluster-config-operator-6d5f7c9b8-x2k4q/hosted-cluster-config-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"resources","error":"no matches for kind \"Route\" in version \"route.openshift.io/v1\""}
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.22.0 } } }
      - kind: Pod
        metadata: { name: hosted-cluster-config-operator-6d5f7c9b8-x2k4q, namespace: clusters-demo }
        spec:
          containers:
            - { name: hosted-cluster-config-operator }
        status:
          containerStatuses:
            - { name: hosted-cluster-config-operator, state: { running: {} } }
