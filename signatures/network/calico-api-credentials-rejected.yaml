format: 1
id: calico-api-credentials-rejected
title: The API server rejects the Calico plugin's credentials
severity: error
explanation: The plugin uses a token in `/etc/cni/net.d/calico-kubeconfig` that calico-node must keep fresh. It has expired, or the file is left over from an earlier installation.
remedy: |
  Check that calico-node runs on the node, and that the node's clock is right: `kubectl get pods -A -l k8s-app=calico-node -o wide`
  If it runs, have the token rewritten: `kubectl -n CALICO_NAMESPACE rollout restart daemonset/calico-node`. If the error comes back, upgrade Calico.
  If Calico is no longer in use, move its files out of `/etc/cni/net.d`.
match:
  error:
    contains: 'error getting ClusterInformation: connection is unauthorized'
links:
  - https://github.com/projectcalico/calico/issues/8777
examples:
  - name: the token has expired
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized'
  - name: the API is unreachable
    expect: no-match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": plugin type="calico" failed (add): error getting ClusterInformation: dial tcp 192.0.2.1:443: i/o timeout'
