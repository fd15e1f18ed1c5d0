---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-01-12T18:06:55Z"
    labels:
      app: prometheus-k8s
    name: prometheus-k8s-0
    namespace: openshift-monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: prometheus-k8s
      uid: ec10b2c4-ce7d-4e7a-a89e-e8bb90577ce2
    uid: c73339a2-6147-4344-a5bc-b1dc573fad66
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ba47abf721de2a1d6658d054c99b03621596a63c2a6d244e95fd1d1eb5083f57
      name: prometheus
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 70m
          memory: 1Gi
    nodeName: worker-0
  status:
    conditions:
    - lastTransitionTime: "2025-01-21T16:48:55Z"
      message: 'containers with unready status: [prometheus]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-01-12T18:06:55Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ba47abf721de2a1d6658d054c99b03621596a63c2a6d244e95fd1d1eb5083f57
      lastState:
        terminated:
          exitCode: 137
          finishedAt: "2025-01-21T18:01:55Z"
          reason: OOMKilled
          startedAt: "2025-01-21T18:00:43Z"
      name: prometheus
      ready: false
      restartCount: 20
      state:
        waiting:
          message: back-off 5m0s restarting failed container=prometheus pod=prometheus-k8s-0_openshift-monitoring(c73339a2-6147-4344-a5bc-b1dc573fad66)
          reason: CrashLoopBackOff
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-01-12T18:06:55Z"
    labels:
      app: prometheus-k8s
    name: prometheus-k8s-1
    namespace: openshift-monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: prometheus-k8s
      uid: ec10b2c4-ce7d-4e7a-a89e-e8bb90577ce2
    uid: 0204414e-297c-4215-a888-0096bfc8cc2d
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ba47abf721de2a1d6658d054c99b03621596a63c2a6d244e95fd1d1eb5083f57
      name: prometheus
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 70m
          memory: 1Gi
    nodeName: worker-1
  status:
    conditions:
    - lastTransitionTime: "2025-01-21T16:52:55Z"
      message: 'containers with unready status: [prometheus]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-01-12T18:06:55Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ba47abf721de2a1d6658d054c99b03621596a63c2a6d244e95fd1d1eb5083f57
      lastState:
        terminated:
          exitCode: 137
          finishedAt: "2025-01-21T18:00:55Z"
          reason: OOMKilled
          startedAt: "2025-01-21T17:59:43Z"
      name: prometheus
      ready: false
      restartCount: 19
      state:
        waiting:
          message: back-off 5m0s restarting failed container=prometheus pod=prometheus-k8s-1_openshift-monitoring(0204414e-297c-4215-a888-0096bfc8cc2d)
          reason: CrashLoopBackOff
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
