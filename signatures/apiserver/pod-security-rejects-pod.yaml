format: 1
id: pod-security-rejects-pod
title: Pod security admission rejects pods that do not meet the {{ error.profile }} profile
severity: error
explanation: >-
  The namespace enforces a pod security profile, and the pod breaks the rules listed in the message. No pod is
  created, so the error shows only on its controller.
remedy: |
  Set the fields that the message lists in the pod's `securityContext`.
  If the workload needs those rights, relax the profile, which affects every pod in the namespace: `oc label namespace {{ error.home != '' ? error.home : error.about.namespace }} pod-security.kubernetes.io/enforce=PROFILE --overwrite`
match:
  error:
    contains: violates PodSecurity
    regex: (?:[Ss]ync(?:ing \w+)? \\?"?(?<home>[a-z0-9-]+)/.{0,600}?)?violates PodSecurity "(?<profile>[a-z]+)
source: kubernetes/kubernetes staging/src/k8s.io/pod-security-admission/admission/admission.go
keywords: [PSA, FailedCreate]
examples:
  - name: the profile is enforced
    expect: match
    paste: |
      Error creating: pods "web-5d8f7c9b6-x2k4p" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "web" must set securityContext.allowPrivilegeEscalation=false)
    binds: { error.profile: restricted }
  - name: the profile only warns
    expect: no-match
    paste: |
      Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false
  - name: the controller manager's log names the pod's namespace, not its own
    expect: match
    logs:
      openshift-kube-controller-manager/kube-controller-manager-master-0/kube-controller-manager: 'E0304 10:00:00.120000       1 replica_set.go:560] "Unhandled Error" err="sync \"store/cart-6c9f\" failed with pods \"cart-6c9f-x2k4p\" is forbidden: violates PodSecurity \"baseline:latest\": host namespaces (hostPID=true)"'
    binds:
      error.home: store
      error.about.namespace: ''
