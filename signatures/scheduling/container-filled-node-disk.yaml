format: 1
id: container-filled-node-disk
title: The container {{ error.consumer }} fills its node's disk
severity: error
explanation: >-
  It held {{ error.amount }}{{ error.unit }} in its writable layer and logs when the node ran short and evicted it.
  Its replacement is likely to do the same on the next node.
remedy: |
  See what it writes, in the pod that replaced this one: `oc exec <pod> -n {{ error.about.namespace }} -c {{ error.consumer }} -- du -xh --max-depth=2 /`, and the size of its log.
  Move that data to a persistent volume or rotate it, and set an `ephemeral-storage` limit.
match:
  error:
    contains:
      - 'The node was low on resource: ephemeral-storage'
      - ' was using '
    regex: Container (?<consumer>\S+) was using (?=\d{8,}Ki|\d{5,}Mi|\d{2,}Gi|\d{11,}\b|(?:\d{7}Ki|\d{4}Mi|\dGi|\d{10}\b)(?!.*was using (?:\d{8,}Ki|\d{5,}Mi|\d{2,}Gi|\d{11,}\b)))(?<amount>\d+)(?<unit>Ki|Mi|Gi|)
    where: "double(error.amount) * (error.unit == 'Gi' ? 1024.0 : error.unit == 'Mi' ? 1.0 : error.unit == 'Ki' ? 1.0 / 1024.0 : 1.0 / 1048576.0) >= 2048.0"
explains:
  - node-disk-pressure
  - node-disk-full
source: kubernetes/kubernetes pkg/kubelet/eviction/helpers.go
keywords: [Evicted, DiskPressure]
examples:
  - name: a sidecar is listed first
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Evicted
        message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 100Mi, available: 61204Ki. Container proxy was using 48Ki, request is 0, has larger consumption of ephemeral-storage. Container cache was using 1400Mi, request is 0, has larger consumption of ephemeral-storage. Container export was using 41943040Ki, request is 0, has larger consumption of ephemeral-storage.'
    binds: { error.consumer: export }
  - name: the older wording
    expect: match
    paste: 'The node was low on resource: ephemeral-storage. Container export was using 38Gi, which exceeds its request of 0.'
    binds: { error.consumer: export }
  - name: a bystander
    expect: no-match
    paste: 'The node was low on resource: ephemeral-storage. Threshold quantity: 100Mi, available: 61204Ki. Container web was using 96Ki, request is 0, has larger consumption of ephemeral-storage.'
