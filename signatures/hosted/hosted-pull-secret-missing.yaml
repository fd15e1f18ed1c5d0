format: 1
id: hosted-pull-secret-missing
title: The HostedCluster's pull secret is missing or malformed
severity: error
explanation: The Secret named in `spec.pullSecret` is not in the HostedCluster's namespace, or has no `.dockerconfigjson` key. Without it no release can be looked up.
remedy: |
  Compare `spec.pullSecret` with what exists: `oc -n {{ cluster.namespace }} get secrets`
  Correct the name, or create it beside the HostedCluster: `oc -n {{ cluster.namespace }} create secret generic NAME --type=kubernetes.io/dockerconfigjson --from-file=.dockerconfigjson=pull-secret.json`
match:
  error:
    any:
      - oneOf: [failed to get pull secret, cannot get pull secret]
        regex: get pull secret[^"]{0,200}[Ss]ecrets? "[^"]+" not found
      - oneOf:
          - must have a .dockerconfigjson key
          - expected .dockerconfigjson key in
          - missing ".dockerconfigjson" key
source:
  - openshift/hypershift hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
  - openshift/hypershift hypershift-operator/controllers/nodepool/nodepool_controller.go
examples:
  - name: the Secret is absent
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ReconciliationSucceeded
              status: 'False'
              reason: ReconciliationError
              message: 'failed to get pull secret: Secret "demo-pull-secret" not found'
  - name: the key is wrong
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ReconciliationSucceeded
              status: 'False'
              reason: ReconciliationError
              message: hostedcluster pull secret "demo-pull-secret" must have a .dockerconfigjson key
  - name: the API did not answer
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ReconciliationSucceeded
              status: 'False'
              reason: ReconciliationError
              message: 'failed to get pull secret: context deadline exceeded'
