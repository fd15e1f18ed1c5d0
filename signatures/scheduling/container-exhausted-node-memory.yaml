format: 1
id: container-exhausted-node-memory
title: The container {{ error.consumer }} uses more memory than it requests, and its node ran short
severity: error
explanation: >-
  It held {{ error.amount }}{{ error.unit }} when the kubelet evicted it. The scheduler counts only requests, so it
  put more on the node than fits.
remedy: |
  See what it uses now: `oc adm top pods -n {{ error.about.namespace }} --containers`
  Set its request near its real use, and a limit: `oc set resources WORKLOAD -c {{ error.consumer }} --requests=memory=SIZE --limits=memory=SIZE`
  If use only ever grows, report a leak.
match:
  error:
    contains:
      - 'The node was low on resource: memory'
      - ' was using '
    regex: Container (?<consumer>\S+) was using (?=\d{8,}Ki|\d{5,}Mi|\d{2,}Gi|\d{11,}\b|(?:\d{7}Ki|\d{4}Mi|\dGi|\d{10}\b)(?!.*was using (?:\d{8,}Ki|\d{5,}Mi|\d{2,}Gi|\d{11,}\b)))(?<amount>\d+)(?<unit>Ki|Mi|Gi|)
    where: "double(error.amount) * (error.unit == 'Gi' ? 1024.0 : error.unit == 'Mi' ? 1.0 : error.unit == 'Ki' ? 1.0 / 1024.0 : 1.0 / 1048576.0) >= 2048.0"
explains:
  - node-memory-pressure
  - node-out-of-memory
source: kubernetes/kubernetes pkg/kubelet/eviction/helpers.go
keywords: [Evicted, MemoryPressure]
examples:
  - name: a sidecar is listed first
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Evicted
        message: 'The node was low on resource: memory. Threshold quantity: 100Mi, available: 61204Ki. Container proxy was using 20480Ki, request is 0, has larger consumption of memory. Container index was using 9437184Ki, request is 0, has larger consumption of memory.'
    binds: { error.consumer: index }
  - name: a bystander
    expect: no-match
    paste: 'The node was low on resource: memory. Threshold quantity: 100Mi, available: 61204Ki. Container web was using 51200Ki, request is 0, has larger consumption of memory.'
