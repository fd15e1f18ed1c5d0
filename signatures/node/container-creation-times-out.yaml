format: 1
id: container-creation-times-out
title: The container runtime takes longer to create containers than the kubelet waits
severity: error
confidence: possible
explanation: >-
  The kubelet retries while the first request still holds the name. The node is short of disk throughput or CPU, the
  network plugin is slow, or a volume with very many files is being relabelled for SELinux.
remedy: |
  Read the stage that CRI-O reports: `oc adm node-logs {{ error.about.node }} -u crio | grep 'at stage'`
  For volume configuration, avoid relabelling large volumes; otherwise check the node with `iostat -x 5`.
match:
  error:
    any:
      - contains: requests that are timing out in CRI-O due to system load
      - oneOf:
          - error reserving ctr name
          - error reserving pod name
          - failed to reserve container name
          - failed to reserve sandbox name
        where: 'error.count >= (error.pasted ? 2.0 : 3.0)'
recovered:
  oneOf:
    - Started container
    - Container started
  excludes:
    - containerID=
explainedBy:
  - node-tasks-blocked
  - ovn-pod-setup-times-out
  - volume-ownership-change-slow
source:
  - cri-o/cri-o server/utils.go
  - cri-o/cri-o internal/lib/container_server.go
  - containerd/containerd internal/cri/server/container_create.go
keywords: [name is reserved, CreateContainerError]
examples:
  - name: a slow volume
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Error: kubelet may be retrying requests that are timing out in CRI-O due to system load. Currently at stage container volume configuration: context deadline exceeded'
  - name: the name stays reserved
    expect: match
    logs:
      journal/worker-0: |
        error reserving ctr name k8s_web_web-0_shop_1 for id 0a1b: name is reserved
        error reserving ctr name k8s_web_web-0_shop_1 for id 0a1b: name is reserved
        error reserving ctr name k8s_web_web-0_shop_1 for id 0a1b: name is reserved
  - name: one retry
    expect: no-match
    paste: 'error reserving ctr name k8s_web_web-0_shop_1 for id 0a1b: name is reserved'
