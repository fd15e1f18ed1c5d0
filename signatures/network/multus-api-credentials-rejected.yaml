format: 1
id: multus-api-credentials-rejected
title: The API server rejects Multus's credentials
severity: error
explanation: Multus reads each pod from the API before it sets up the network, with a token or certificate kept on the node. That credential has expired or its service account was recreated.
remedy: |
  Look for pending certificate requests with `oc get csr`, and check the node's clock.
  If both are in order, find the node's Multus pod and delete it, so that its successor writes new credentials: `oc -n openshift-multus get pods -o wide --field-selector spec.nodeName={{ error.about.node }}`
match:
  error:
    oneOf: ['error getting pod: Unauthorized', 'error waiting for pod: Unauthorized']
source: k8snetworkplumbingwg/multus-cni pkg/multus/multus.go
examples:
  - name: the token is stale
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": Multus: [shop/web-0/7d1e]: error getting pod: Unauthorized'
  - name: the pod is already gone
    expect: no-match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": Multus: [shop/web-0/7d1e]: error waiting for pod: pod "web-0" not found'
