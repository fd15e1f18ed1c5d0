format: 1
id: pod-sandbox-recreated
title: A pod's sandbox is gone and is being recreated
severity: warning
role: symptom
explanation: This follows a reboot, a restart of the runtime, or a sandbox that failed to start. Look for the pod's FailedCreatePodSandBox events and at its node.
match:
  line:
    contains: Pod sandbox changed, it will be killed and re-created
source: openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/kuberuntime/kuberuntime_manager.go
examples:
  - name: the sandbox is replaced
    expect: match
    events:
      - {
          kind: Pod,
          namespace: shop,
          name: web,
          reason: SandboxChanged,
          message: 'Pod sandbox changed, it will be killed and re-created.',
        }
  - name: the reason is given
    expect: no-match
    events:
      - {
          kind: Pod,
          namespace: shop,
          name: web,
          reason: FailedCreatePodSandBox,
          message: 'Failed to create pod sandbox: no IP addresses available in range set',
        }
