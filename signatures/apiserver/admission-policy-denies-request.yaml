format: 1
id: admission-policy-denies-request
title: The admission check {{ error.policy }} denies a request
severity: error
explanation: >-
  A webhook or admission policy examined the object and refused it; the rest of the message gives its reason. A policy
  that also covers platform namespaces can block operators and updates.
remedy: |
  Change the object so that it meets the rule in the message.
  If the rule should not apply here, exempt the namespace in the policy: `oc get validatingwebhookconfigurations,validatingadmissionpolicybindings`
match:
  error:
    any:
      - contains:
          - admission webhook
          - denied the request
        excludes:
          - cannot be evicted
          - triggered evacuation
          - Eviction triggered
        regex: 'admission webhook "(?<policy>[^"]+)" denied the request'
      - contains:
          - ValidatingAdmissionPolicy
          - denied request
        regex: "ValidatingAdmissionPolicy '(?<policy>[^']+)'"
source:
  - kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/admission/plugin/webhook/errors/statuserror.go
  - kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/admission/plugin/policy/validating/dispatcher.go
keywords: [gatekeeper, kyverno]
examples:
  - name: a webhook refuses a pod
    expect: match
    paste: |
      Error creating: admission webhook "validate.policy.example.com" denied the request: container web has no memory limit
    binds: { error.policy: validate.policy.example.com }
  - name: a policy refuses a Deployment
    expect: match
    paste: |
      deployments.apps "web" is forbidden: ValidatingAdmissionPolicy 'replica-limit' with binding 'replica-limit-all' denied request: at most 5 replicas
  - name: a webhook turns an eviction into a migration
    expect: no-match
    paste: |
      admission webhook "virt-launcher-eviction-interceptor.kubevirt.io" denied the request: Eviction triggered evacuation of VMI "shop/db"
