format: 1
id: pod-security-rejects-pod
title: Pod security admission rejects pods that do not meet the {{ error.profile }} profile
severity: error
explanation: >-
  The namespace enforces a pod security profile, and the pod breaks the rules listed in the message. No pod is
  created, so the error shows only on its controller.
remedy: |
  Set the fields that the message lists in the pod's `securityContext`.
  If the workload needs those rights, relax the profile, which affects every pod in the namespace: `oc label namespace {{ error.namespace }} pod-security.kubernetes.io/enforce=PROFILE --overwrite`
match:
  error:
    contains: violates PodSecurity
    regex: 'violates PodSecurity "(?<profile>[a-z]+)'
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
