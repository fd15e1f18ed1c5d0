format: 1
id: extension-needs-docker-directory
title: The OLM v1 pods do not start, because their node has no /etc/docker
severity: error
confidence: confirmed
explanation: >-
  catalogd and the operator controller mount that directory for registry certificates. Affected releases create it only on
  some clusters.
remedy: |
  Create /etc/docker/certs.d on the control plane nodes, or update to a release that has the fix.
match:
  error:
    contains: 'hostPath type check failed: /etc/docker'
    regex: 'failed: /etc/docker/? is not a directory'
    where: error.namespace in ['openshift-catalogd', 'openshift-operator-controller'] || error.text.contains('"etc-docker"')
explains:
  - { kind: ClusterOperator, name: olm }
defects: [{ id: OCPBUGS-54175 }]
source:
  - kubernetes/kubernetes pkg/volume/hostpath/host_path.go
  - openshift/machine-config-operator templates/common/_base/files/etc-docker-certs.d.yaml
examples:
  - name: catalogd
    expect: match
    events:
      - kind: Pod
        namespace: openshift-catalogd
        name: catalogd-controller-manager-x7k2p
        reason: FailedMount
        message: 'MountVolume.SetUp failed for volume "etc-docker" : hostPath type check failed: /etc/docker/ is not a directory'
  - name: an application
    expect: no-match
    events:
      - kind: Pod
        namespace: shop
        name: agent-x7k2p
        reason: FailedMount
        message: 'MountVolume.SetUp failed for volume "config" : hostPath type check failed: /etc/docker is not a directory'
