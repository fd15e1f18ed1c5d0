format: 1
id: hosted-networks-overlap
title: The HostedCluster's networks overlap
severity: error
explanation: The machine, cluster and Service networks must be disjoint, and the operator does not reconcile a HostedCluster in which two of them overlap.
remedy: |
  Read them: `oc -n {{ cluster.namespace }} get hostedcluster {{ error.kind != 'HostedCluster' ? '' : error.name }} -o jsonpath='{.spec.networking}'`
  They cannot be edited afterwards, so create the cluster again with separate ranges.
match:
  error:
    contains: [spec.networking., ' overlap: ']
    regex: 'spec\.networking\.\S+ and spec\.networking\.\S+ overlap: '
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
keywords: [CIDR]
examples:
  - name: two ranges overlap
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidConfiguration
              status: 'False'
              reason: InvalidConfiguration
              message: 'spec.networking.MachineNetwork: Invalid value: "192.0.2.0/24": spec.networking.MachineNetwork and spec.networking.ServiceNetwork overlap: 192.0.2.0/24 and 192.0.2.0/25'
  - name: another field is wrong
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidConfiguration
              status: 'False'
              reason: InvalidConfiguration
              message: 'spec.networking.apiServer.port: Invalid value: 0'
