# The components whose fixes are imported, and how a dump shows that an error is theirs. The only file here that is not
# generated. docs/defects.md explains the keys.

# HyperShift: the operator has releases of its own, and the rest comes with the hosted cluster's release.
- name: HyperShift's shared code (operator and control plane)
  repository: openshift/hypershift
  axis: other
  seenAs: &hypershift hypershift|hostedcluster|hostedcontrolplane|nodepool|control-plane-(pki-)?operator|hosted-cluster-config|ignition-server|konnectivity|\bclusters-
- name: hypershift-operator
  repository: openshift/hypershift
  axis: operator
  tags: v0.1.*
  paths: [hypershift-operator/, shared-ingress/, sharedingress-config-generator/, etcd-recovery/, cmd/install/]
  seenAs: *hypershift
- name: hosted-cluster-config-operator
  repository: openshift/hypershift
  paths: [control-plane-operator/hostedclusterconfigoperator/]
  seenAs: *hypershift
- name: ignition-server
  repository: openshift/hypershift
  paths: [ignition-server/]
  seenAs: *hypershift
- name: control-plane-pki-operator
  repository: openshift/hypershift
  paths: [control-plane-pki-operator/]
  seenAs: *hypershift
- name: control-plane-operator
  repository: openshift/hypershift
  paths: [control-plane-operator/, konnectivity-, kas-bootstrap/, availability-prober/, token-minter/, etcd-defrag/]
  seenAs: *hypershift
- name: the hypershift and hcp commands
  repository: openshift/hypershift
  axis: other
  paths: [cmd/, product-cli/]
  seenAs: (hypershift|hcp) (create|destroy|dump)

# Installation
- name: installer
  repository: openshift/installer
  seenAs: openshift[-_]install|install-config|bootstrap|bootkube|terraform|failed to (fetch|generate) (asset|\w+)
  notes: ^Installer|installation program|\binstaller\b|install-config
- { name: assisted-service, repository: openshift/assisted-service, axis: other, seenAs: 'assisted|agentclusterinstall|infraenv|rendezvous' }
- { name: assisted-installer, repository: openshift/assisted-installer, axis: other, seenAs: 'assisted|agentclusterinstall|rendezvous' }
- { name: oc, repository: openshift/oc, axis: other, seenAs: '\boc adm\b' }
- { name: oc-mirror, repository: openshift/oc-mirror, axis: other, seenAs: 'oc[- ]mirror|imagesetconfig|\[(worker|executor|\w+collector)\]' }

# Control plane
- { name: cluster-version-operator, repository: openshift/cluster-version-operator, seenAs: 'cluster-?version' }
- { name: cluster-etcd-operator, repository: openshift/cluster-etcd-operator, seenAs: '\betcd' }
- { name: cluster-kube-apiserver-operator, repository: openshift/cluster-kube-apiserver-operator, seenAs: 'kube-?apiserver' }
- { name: cluster-kube-controller-manager-operator, repository: openshift/cluster-kube-controller-manager-operator, seenAs: 'kube-?controller-?manager' }
- { name: openshift-apiserver, repository: openshift/openshift-apiserver, seenAs: 'openshift-?apiserver' }
- { name: cluster-openshift-apiserver-operator, repository: openshift/cluster-openshift-apiserver-operator, seenAs: 'openshift-?apiserver' }
- { name: openshift-controller-manager, repository: openshift/openshift-controller-manager, seenAs: 'openshift-?controller-?manager|buildconfig' }
- { name: cluster-authentication-operator, repository: openshift/cluster-authentication-operator, seenAs: 'authentication|oauth' }
- { name: oauth-server, repository: openshift/oauth-server, seenAs: 'authentication|oauth' }
- { name: service-ca-operator, repository: openshift/service-ca-operator, seenAs: 'service-ca' }

# Machines and nodes
- name: machine-config-operator
  repository: openshift/machine-config-operator
  seenAs: machine-?config|machine-os|kubeletconfig|containerruntimeconfig|ovs-configuration|configure-ovs|nodeip-config|resolv-prepender|rpm-ostree|journal of|-infra\b
- { name: machine-api-operator, repository: openshift/machine-api-operator, seenAs: 'machine-api|machine-controller|machineset|machinehealthcheck' }
- { name: machine-api-provider-aws, repository: openshift/machine-api-provider-aws, platform: AWS, seenAs: 'machine-api|machine-controller|machineset' }
- { name: machine-api-provider-azure, repository: openshift/machine-api-provider-azure, platform: Azure, seenAs: 'machine-api|machine-controller|machineset' }
- { name: machine-api-provider-gcp, repository: openshift/machine-api-provider-gcp, platform: GCP, seenAs: 'machine-api|machine-controller|machineset' }
- { name: control-plane-machine-set-operator, repository: openshift/cluster-control-plane-machine-set-operator, seenAs: 'control-?plane-?machine-?set' }
- { name: cluster-machine-approver, repository: openshift/cluster-machine-approver, seenAs: 'machine-approver|certificatesigningrequest' }
- { name: cloud-controller-manager-operator, repository: openshift/cluster-cloud-controller-manager-operator, seenAs: 'cloud-(controller|node)-manager' }
- { name: cloud-credential-operator, repository: openshift/cloud-credential-operator, seenAs: 'cloud-?credential|credentialsrequest|ccoctl' }
- { name: cluster-baremetal-operator, repository: openshift/cluster-baremetal-operator, seenAs: 'baremetal|metal3|ironic' }
- { name: baremetal-operator, repository: openshift/baremetal-operator, seenAs: 'baremetal|metal3|ironic' }
- { name: baremetal-runtimecfg, repository: openshift/baremetal-runtimecfg, seenAs: 'runtimecfg|keepalived|nodeip-config|-infra\b' }
- { name: cluster-node-tuning-operator, repository: openshift/cluster-node-tuning-operator, seenAs: 'node-tuning|\btuned\b|performanceprofile' }
- name: CRI-O
  seenAs: \bcri-?o\b|conmon
  notes: CRI-O
- name: RHCOS
  seenAs: journal of|coreos|ignition|ostree
  notes: ^Red Hat Enterprise Linux CoreOS

# Networking
- { name: cluster-network-operator, repository: openshift/cluster-network-operator, seenAs: 'network-operator|operator network|ovnkube|ovn-(kubernetes|ipsec)|multus|openshift-(sdn|network)' }
- name: ovn-kubernetes
  repository: openshift/ovn-kubernetes
  seenAs: ovnkube|\bovn\b|egress-?(ip|firewall)|userdefinednetwork
  notes: \bOVN\b|ovnkube|[Ee]gress ?IP|user-defined network
- { name: cloud-network-config-controller, repository: openshift/cloud-network-config-controller, seenAs: 'cloud-network-config|cloudprivateipconfig|egress-?ip' }
- { name: multus-cni, repository: openshift/multus-cni, seenAs: multus }
- { name: whereabouts-cni, repository: openshift/whereabouts-cni, seenAs: whereabouts }
- { name: the SR-IOV Network Operator, repository: openshift/sriov-network-operator, axis: other, seenAs: 'sr-?iov' }
- { name: cluster-ingress-operator, repository: openshift/cluster-ingress-operator, seenAs: 'ingress|\brouter\b' }
- { name: router, repository: openshift/router, seenAs: 'openshift-ingress|\brouter\b|haproxy' }
- { name: cluster-dns-operator, repository: openshift/cluster-dns-operator, seenAs: 'openshift-dns|dns-(operator|default)|operator dns|node-resolver' }

# Storage and images
- { name: cluster-storage-operator, repository: openshift/cluster-storage-operator, seenAs: 'storage-operator|operator storage|csi-?driver' }
- { name: csi-operator, repository: openshift/csi-operator, seenAs: 'operator storage|csi-?driver' }
- { name: vmware-vsphere-csi-driver-operator, repository: openshift/vmware-vsphere-csi-driver-operator, platform: VSphere, seenAs: 'vsphere|operator storage' }
- { name: vsphere-problem-detector, repository: openshift/vsphere-problem-detector, platform: VSphere, seenAs: 'vsphere|operator storage' }
- { name: cluster-image-registry-operator, repository: openshift/cluster-image-registry-operator, seenAs: 'image-?registry|image-pruner|node-ca\b' }
- { name: image-registry, repository: openshift/image-registry, seenAs: 'image-?registry' }
- { name: cluster-samples-operator, repository: openshift/cluster-samples-operator, seenAs: '(cluster|openshift)-samples' }

# Operators, monitoring and the console
- { name: operator-lifecycle-manager, repository: openshift/operator-framework-olm, seenAs: 'operator-lifecycle|\bolm\b|catalog-?(operator|source)|packageserver|openshift-marketplace|clusterserviceversion|subscription|installplan' }
- { name: operator-controller, repository: openshift/operator-framework-operator-controller, seenAs: 'operator-controller|catalogd|cluster(extension|catalog)' }
- { name: cluster-monitoring-operator, repository: openshift/cluster-monitoring-operator, seenAs: 'monitoring|prometheus|alertmanager|thanos|metrics-server' }
- { name: insights-operator, repository: openshift/insights-operator, seenAs: insights }
- { name: console-operator, repository: openshift/console-operator, seenAs: 'openshift-console|console-operator|operator console' }
- name: console
  repository: openshift/console
  # What runs in the browser writes nothing to a dump.
  silent: [frontend/, dynamic-demo-plugin/]
  seenAs: openshift-console|operator console
  notes: ^(Developer|Management) Console|web console
