format: 1
id: kubevirt-infrastructure-too-old
title: The cluster that hosts the virtual machines is too old for the KubeVirt platform
severity: error
explanation: HyperShift needs a minimum version of OpenShift Virtualization and of Kubernetes on the infrastructure cluster.
remedy: |
  Upgrade the component that the message names to {{ error.minimum }} or later; `oc -n openshift-cnv get csv` shows the installed virtualization version.
match:
  error:
    contains: hypershift kubevirt platform requires
    regex: version \[(?<minimum>[^\]]+)\] or greater
source: openshift/hypershift kubevirtexternalinfra/externalinfra.go
keywords: [CNV]
examples:
  - name: KubeVirt is too old
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidConfiguration
              status: 'False'
              reason: InvalidConfiguration
              message: infrastructure kubevirt version is [0.59.0], hypershift kubevirt platform requires kubevirt version [1.0.0] or greater
    binds: { error.minimum: 1.0.0 }
  - name: the version could not be read
    expect: no-match
    paste: 'unable to validate OpenShift Virtualization version due to connection error: context deadline exceeded'
