format: 1
id: container-restart-back-off
title: A container keeps exiting, and the kubelet waits before each restart
severity: warning
role: symptom
explanation: 'The back-off says only that it exits. The reason is in its exit code and at the end of its previous log: `oc logs --previous`.'
match:
  line:
    contains: restarting failed container
    regex: '[Bb]ack-off (\S+ )?restarting failed container'
source: openshift/microshift deps/github.com/openshift/kubernetes/pkg/kubelet/kuberuntime/kuberuntime_manager.go
examples:
  - name: the kubelet backs off
    expect: match
    events:
      - {
          kind: Pod,
          namespace: shop,
          name: web,
          reason: BackOff,
          message: Back-off restarting failed container web in pod web_shop(1a2b),
        }
  - name: the back-off is for an image
    expect: no-match
    events:
      - {
          kind: Pod,
          namespace: shop,
          name: web,
          reason: BackOff,
          message: 'Back-off pulling image "registry.example.com/shop/web:1"',
        }
