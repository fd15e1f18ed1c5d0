format: 1
id: migration-needs-shared-volume
title: A virtual machine cannot migrate, because its claim {{ error.claim }} is not ReadWriteMany
severity: error
explanation: During a live migration two nodes have the disk open, so every claim must be shared.
remedy: |
  Check the access modes: `oc get pvc -A --field-selector metadata.name={{ error.claim }}`
  Move the disk to storage that offers ReadWriteMany, or stop the machine and start it on another node.
match:
  error:
    contains: ['cannot migrate VMI: PVC ', ' is not shared']
    regex: PVC (?<claim>[\w.-]+) is not shared
    where: error.type != 'LiveMigratable'
source: kubevirt/kubevirt pkg/virt-handler/vm.go
keywords: [CNV, KubeVirt, DisksNotLiveMigratable]
examples:
  - name: a migration is refused
    expect: match
    paste: |
      Cannot migrate VMI, Reason: DisksNotLiveMigratable, Message: cannot migrate VMI: PVC db-disk is not shared, live migration requires that all PVCs must be shared (using ReadWriteMany access mode)
  - name: the machine only says that it could not
    expect: no-match
    objects:
      - kind: VirtualMachineInstance
        metadata: { namespace: shop, name: db }
        status:
          conditions:
            - type: LiveMigratable
              status: 'False'
              message: 'cannot migrate VMI: PVC db-disk is not shared, live migration requires that all PVCs must be shared'
