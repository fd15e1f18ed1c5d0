format: 1
id: scc-admits-no-pod
title: No security context constraint admits a workload's pods
severity: error
explanation: >-
  The pods ask for something, such as a fixed user id, a host path or a capability, that no SCC open to their service
  account allows. The entries that do not say "not usable by user or serviceaccount" name the fields at fault.
remedy: |
  If the workload is part of OpenShift or of an operator, check that nobody changed the default SCCs or their bindings: `oc get scc`
  If it is your own, remove those fields if the program can do without; most often they are a fixed `runAsUser` or `fsGroup`.
  Otherwise see which SCC would do with `oc get deploy/NAME -o yaml | oc adm policy scc-subject-review -f -`, and grant the narrowest: `oc adm policy add-scc-to-user SCC -z ACCOUNT -n {{ error.home != '' ? error.home : error.about.namespace }}`
match:
  error:
    contains: unable to validate against any security context constraint
    regex: (?:[Ss]ync(?:ing \w+)? \\?"?(?<home>[a-z0-9-]+)/.{0,600}?)?unable to validate against any
    # During an install, platform workloads are refused for a moment until their SCCs exist.
    where: error.minutes >= 2 || !error.namespace.startsWith('openshift-') || (error.pasted && error.text.contains('Invalid value'))
source: openshift/apiserver-library-go pkg/securitycontextconstraints/sccadmission/admission.go
keywords: [SCC, anyuid, restricted-v2, FailedCreate]
examples:
  - name: a fixed user id
    expect: match
    events:
      - {
          kind: ReplicaSet,
          namespace: shop,
          name: web-5d8f7c9b6,
          reason: FailedCreate,
          message: 'Error creating: pods "web-5d8f7c9b6-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount, provider restricted-v2: .containers[0].runAsUser: Invalid value: 1001: must be in the ranges: [1000700000, 1000709999]]',
        }
  - name: a platform workload is refused for a moment during the install
    expect: no-match
    events:
      - {
          kind: DaemonSet,
          namespace: openshift-storage,
          name: csi-node,
          reason: FailedCreate,
          count: 6,
          minutes: 1,
          message: 'Error creating: pods "csi-node-" is forbidden: unable to validate against any security context constraint: [provider "privileged": Forbidden: not usable by user or serviceaccount]',
        }
  - name: pod security refuses it instead
    expect: no-match
    paste: |
      Error creating: pods "web-5d8f7c9b6-x2k4p" is forbidden: violates PodSecurity "restricted:latest": runAsNonRoot != true
