format: 1
id: container-image-runs-as-root
title: A pod demands a non-root user, and is not given one by number
severity: error
explanation: >-
  With `runAsNonRoot: true` the kubelet must see a numeric user other than 0. The image runs as root or gives a user
  name, or the pod itself sets `runAsUser: 0`.
remedy: |
  Set `securityContext.runAsUser` to a non-zero number, or build the image with a numeric `USER`.
  On OpenShift, see which SCC admitted the pod, since `restricted-v2` assigns a user: `oc get pod {{ error.about.pod }} -n {{ error.about.namespace }} -o yaml | grep openshift.io/scc`
match:
  error:
    oneOf:
      - 'container has runAsNonRoot and image '
      - runAsUser breaks non-root policy
recovered:
  oneOf:
    - Started container
    - Container started
  excludes:
    - containerID=
source: kubernetes/kubernetes pkg/kubelet/kuberuntime/security_context_others.go
keywords: [CreateContainerConfigError]
examples:
  - name: a root image
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Error: container has runAsNonRoot and image will run as root (pod: "web-0_shop(1f)", container: web)'
  - name: an admission warning
    expect: no-match
    paste: 'would violate PodSecurity "restricted:latest": runAsNonRoot != true'
  - name: the pod asks for user 0
    expect: match
    paste: 'Error: container''s runAsUser breaks non-root policy (pod: "web-0_shop(0a1b)", container: web)'
