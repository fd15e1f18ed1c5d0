format: 1
id: container-out-of-memory
title: '{{ error.container == "" ? "A container" : "The container " + error.container }} is killed for lack of memory'
severity: error
explanation: >-
  The kernel killed it at its memory limit or, if it has none, because the node ran out. The limit is too low for the
  load, a heap is sized beyond it, or the program leaks.
remedy: |
  Compare its use with its limit: `oc adm top pod {{ error.name }} -n {{ error.namespace }} --containers`
  If it has a limit and reaches it, raise the limit or shrink the heap. If use only ever grows, report a leak.
  If it has no limit, or stays well below it, look at its node's memory: `oc describe node {{ error.about.node }}`
match:
  error:
    condition: { type: [Terminated, LastTerminated], reason: OOMKilled }
explainedBy:
  - node-out-of-memory
source: kubernetes/kubernetes pkg/kubelet/kuberuntime/helpers.go
keywords: [OOMKilled, '137']
examples:
  - name: a crash loop
    expect: match
    objects:
      - kind: Pod
        metadata:
          namespace: shop
          name: web-0
        status:
          phase: Running
          containerStatuses:
            - name: web
              ready: false
              restartCount: 7
              state:
                waiting:
                  reason: CrashLoopBackOff
              lastState:
                terminated:
                  reason: OOMKilled
                  exitCode: 137
                  finishedAt: '2025-03-04T10:00:00Z'
    binds: { error.container: web }
  - name: killed after a failed probe
    expect: no-match
    objects:
      - kind: Pod
        metadata:
          namespace: shop
          name: web-0
        status:
          phase: Running
          containerStatuses:
            - name: web
              ready: false
              restartCount: 7
              state:
                waiting:
                  reason: CrashLoopBackOff
              lastState:
                terminated:
                  reason: Error
                  exitCode: 137
                  finishedAt: '2025-03-04T10:00:00Z'
