format: 1
id: pod-sysctl-forbidden
title: The kubelet does not allow the sysctl {{ error.sysctl }}
severity: error
explanation: >-
  Unsafe sysctls must be allowed on each node. The kubelet rejects the pod, and its controller keeps creating more.
remedy: |
  Remove it from the pod, or add it to `allowedUnsafeSysctls` in the kubelet's configuration (on OpenShift a KubeletConfig, which reboots the nodes).
match:
  error:
    contains: 'forbidden sysctl: '
    regex: 'forbidden sysctl: "(?<sysctl>[^"]+)"'
source: kubernetes/kubernetes pkg/kubelet/sysctl/allowlist.go
keywords: [SysctlForbidden]
examples:
  - name: not on the list
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: SysctlForbidden
        message: 'forbidden sysctl: "net.core.somaxconn" not allowlisted'
    binds: { error.sysctl: net.core.somaxconn }
  - name: refused by admission instead
    expect: no-match
    paste: 'violates PodSecurity "baseline:latest": forbidden sysctls (net.core.somaxconn)'
