format: 1
id: admission-webhook-unreachable
title: The admission webhook {{ error.webhook }} does not answer, so the requests it guards are refused
severity: error
explanation: >-
  The API server must call this webhook before it accepts certain objects, and the call fails. The webhook's pods are
  down or overloaded, or the control plane cannot reach their port.
remedy: |
  Find its Service, then that Service's pods: `oc get validatingwebhookconfigurations,mutatingwebhookconfigurations -o yaml | grep -B12 'name: {{ error.webhook }}'`
  If they are ready, check network policies and firewalls between the control plane and their port.
  If the webhook blocks its own recovery, set its `failurePolicy` to `Ignore` for the time being. That switches its checks off.
match:
  error:
    contains: failed calling webhook
    excludes:
      - failing open
      - 'x509:'
    regex: 'failed calling (?:admission )?webhook "(?<webhook>[^"]+)"(?!.*service "[^"]+" not found)'
    # Brief bursts are normal, so in a full dump a log line must persist.
    where: error.minutes >= 2 || error.type != '' || error.pasted
explainedBy:
  - konnectivity-no-agent-connected
  - cni-never-configured
source:
  - kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/util/webhook/error.go
  - kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/util/proxy/proxy.go
keywords: [no endpoints available for service, failurePolicy]
examples:
  - name: the webhook has no pods
    expect: match
    paste: |
      Error creating: Internal error occurred: failed calling webhook "validate.policy.example.com": failed to call webhook: Post "https://policy.guard.svc:443/validate?timeout=10s": no endpoints available for service "policy"
    binds: { error.webhook: validate.policy.example.com }
  - name: the failure is ignored
    expect: no-match
    paste: |
      W0304 10:00:00.120000 12 dispatcher.go:205] Failed calling webhook, failing open validate.policy.example.com: failed calling webhook "validate.policy.example.com": failed to call webhook: context deadline exceeded
