---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-04-15T06:38:31Z"
    labels:
      app: console
    name: console-5l49s4fh4v-nsn5x
    namespace: openshift-console
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: console-5l49s4fh4v
      uid: 36d7e7b0-4cc4-4118-a8e1-356e95bf697d
    uid: e2faf263-bb88-4a43-a6c8-e57d893b58b6
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:9d7481a17ad203f830b2a8d927690f81b4de82d41d644ba23e0235040cfed325
      name: console
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-04-15T06:38:31Z"
      message: 'containers with unready status: [console]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-04-15T06:38:31Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:9d7481a17ad203f830b2a8d927690f81b4de82d41d644ba23e0235040cfed325
      lastState:
        terminated:
          exitCode: 2
          finishedAt: "2025-04-15T07:20:31Z"
          reason: Error
          startedAt: "2025-04-15T07:20:28Z"
      name: console
      ready: false
      restartCount: 13
      state:
        waiting:
          message: back-off 5m0s restarting failed container=console pod=console-5l49s4fh4v-nsn5x_openshift-console(e2faf263-bb88-4a43-a6c8-e57d893b58b6)
          reason: CrashLoopBackOff
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-04-15T06:38:31Z"
    labels:
      app: console
    name: console-5l49s4fh4v-xl7qj
    namespace: openshift-console
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: console-5l49s4fh4v
      uid: 36d7e7b0-4cc4-4118-a8e1-356e95bf697d
    uid: 3c0977f8-8659-43ca-a90a-399d4ef938fc
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:9d7481a17ad203f830b2a8d927690f81b4de82d41d644ba23e0235040cfed325
      name: console
    nodeName: master-1
  status:
    conditions:
    - lastTransitionTime: "2025-04-15T06:38:31Z"
      message: 'containers with unready status: [console]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-04-15T06:38:31Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:9d7481a17ad203f830b2a8d927690f81b4de82d41d644ba23e0235040cfed325
      lastState:
        terminated:
          exitCode: 2
          finishedAt: "2025-04-15T07:19:31Z"
          reason: Error
          startedAt: "2025-04-15T07:19:28Z"
      name: console
      ready: false
      restartCount: 13
      state:
        waiting:
          message: back-off 5m0s restarting failed container=console pod=console-5l49s4fh4v-xl7qj_openshift-console(3c0977f8-8659-43ca-a90a-399d4ef938fc)
          reason: CrashLoopBackOff
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
