format: 1
id: kubevirt-csi-config-order-changes
title: The KubeVirt CSI configuration is written in random order and keeps changing
severity: info
role: note
mode: configuration
explanation: With several groups of storage class mappings, the operator lists them in another order on many reconciles and rewrites the ConfigMap driver-config each time. Fixed builds sort the groups, and here they are not sorted.
remedy: |
  Watch it change: `oc get configmap -n {{ cluster.controlPlaneNamespace }} driver-config -w`
  Move the hosted cluster to a release with the fix.
match:
  config:
    object: { kind: ConfigMap, name: driver-config, in: control-plane }
    quote: config.data.infraStorageClassEnforcement
  hosted:
    object: { kind: HostedCluster }
  mapping:
    each: hosted.spec.platform.kubevirt.storageDriver.manual.storageClassMapping
    where: >-
      hosted.spec.platform.kubevirt.storageDriver.manual.storageClassMapping.exists(later,
      mapping.?group.orValue('') < later.?group.orValue('')
      && config.data.infraStorageClassEnforcement.indexOf('- ' + mapping.infraStorageClassName + '\n')
      > config.data.infraStorageClassEnforcement.indexOf('- ' + later.infraStorageClassName + '\n'))
defects: [{ id: OCPBUGS-61245 }]
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/v2/csi/kubevirt/config.go
examples:
  - name: the second group comes first
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec:
          {
            platform:
              {
                type: KubeVirt,
                kubevirt:
                  {
                    storageDriver:
                      {
                        manual:
                          {
                            storageClassMapping:
                              [{ group: a, infraStorageClassName: fast }, { group: b, infraStorageClassName: slow }],
                          },
                      },
                  },
              },
          }
        status: { version: { desired: { version: 4.19.10 } } }
      - kind: ConfigMap
        metadata: { name: driver-config, namespace: clusters-demo }
        data:
          infraStorageClassEnforcement: |
            storageSnapshotMapping:
            - storageClasses:
              - slow
            - storageClasses:
              - fast
  - name: the groups are in order
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec:
          {
            platform:
              {
                type: KubeVirt,
                kubevirt:
                  {
                    storageDriver:
                      {
                        manual:
                          {
                            storageClassMapping:
                              [{ group: a, infraStorageClassName: fast }, { group: b, infraStorageClassName: slow }],
                          },
                      },
                  },
              },
          }
        status: { version: { desired: { version: 4.19.10 } } }
      - kind: ConfigMap
        metadata: { name: driver-config, namespace: clusters-demo }
        data:
          infraStorageClassEnforcement: |
            storageSnapshotMapping:
            - storageClasses:
              - fast
            - storageClasses:
              - slow
