format: 1
id: hosted-referenced-object-missing
title: The HostedCluster refers to {{ error.missing }}, which does not exist
severity: error
explanation: The operator copies the SSH key, trust bundle and etcd encryption key from the HostedCluster's namespace into the control plane's, and fails while one is missing.
remedy: |
  Compare the name with what exists: `oc -n {{ cluster.namespace }} get secrets,configmaps`
  If it is the encryption key of an existing cluster, restore it from backup. A new key cannot read the data in etcd.
  Otherwise create {{ error.missing }} in the HostedCluster's namespace, or correct the reference.
match:
  error:
    oneOf:
      - failed to get hostedcluster SSHKey secret
      - failed to get hostedcluster AdditionalTrustBundle ConfigMap
      - failed to get active aescbc secret
      - failed to get backup aescbc secret
    regex: '"(?<missing>[^"\s]+)" not found'
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
examples:
  - name: the SSH key is absent
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ReconciliationSucceeded
              status: 'False'
              reason: ReconciliationError
              message: 'failed to get hostedcluster SSHKey secret demo-ssh-key: Secret "demo-ssh-key" not found'
    binds: { error.missing: demo-ssh-key }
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
              message: 'failed to get hostedcluster SSHKey secret demo-ssh-key: context deadline exceeded'
