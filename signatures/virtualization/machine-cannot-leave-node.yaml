format: 1
id: machine-cannot-leave-node
title: The virtual machine {{ error.machine }} cannot be live-migrated, which blocks the node's drain
severity: error
explanation: >-
  Its eviction strategy demands a live migration, but something ties it to the node: usually a volume that is not
  ReadWriteMany, or a host device.
remedy: |
  Read the reason in its LiveMigratable condition: `oc get virtualmachineinstances.kubevirt.io -A --field-selector metadata.name={{ error.machine }} -o yaml`
  Agree with its owner to shut it down for the drain. For the future, remove that reason or use evictionStrategy LiveMigrateIfPossible.
match:
  error:
    contains: is configured with an eviction strategy but is not live-migratable
    regex: VMI (?<machine>[\w.-]+) is configured
explains:
  - drain-timed-out
  - { kind: MachineConfigPool }
source: kubevirt/kubevirt pkg/virt-api/webhooks/validating-webhook/admitters/pod-eviction-admitter.go
keywords: [CNV, KubeVirt, VMCannotBeEvicted]
examples:
  - name: the eviction is denied
    expect: match
    paste: |
      error when evicting pods/"virt-launcher-db-x7k2p" -n "shop": admission webhook "virt-launcher-eviction-interceptor.kubevirt.io" denied the request: VMI db is configured with an eviction strategy but is not live-migratable
  - name: a migration starts
    expect: no-match
    paste: |
      admission webhook "virt-launcher-eviction-interceptor.kubevirt.io" denied the request: Eviction triggered evacuation of VMI "shop/db"
