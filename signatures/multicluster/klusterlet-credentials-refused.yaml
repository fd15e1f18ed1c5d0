format: 1
id: klusterlet-credentials-refused
title: The hub refuses a managed cluster's bootstrap token
severity: error
explanation: >-
  The token in the import manifests has expired, or its service account on the hub was made anew, as after a restore or a
  second import.
remedy: |
  On the hub, check that the cluster is still known: `oc get managedclusters.cluster.open-cluster-management.io`
  Apply the current import manifests, from the secret CLUSTER-import in that cluster's namespace on the hub, to the managed cluster.
match:
  error:
    contains: [' with bootstrap secret "', ': Unauthorized']
    regex: 'with bootstrap secret "[^"]+" "[^"]+": Unauthorized'
unless:
  - check: the agent is connected with its own certificate
    match:
      agent:
        object: { kind: Klusterlet }
        where: agent.condition('HubConnectionDegraded').status == 'False'
source: open-cluster-management-io/ocm pkg/operator/operators/klusterlet/controllers/ssarcontroller/klusterlet_ssar_controller.go
keywords: [ACM, MCE, HubConnectionDegraded, BootstrapSecretError]
examples:
  - name: the token is refused
    expect: match
    paste: |
      Failed to create &SelfSubjectAccessReview{} with bootstrap secret "open-cluster-management-agent" "bootstrap-hub-kubeconfig": Unauthorized
  - name: the hub is not reached
    expect: no-match
    paste: |
      Failed to create &SelfSubjectAccessReview{} with bootstrap secret "open-cluster-management-agent" "bootstrap-hub-kubeconfig": dial tcp 192.0.2.5:6443: i/o timeout
