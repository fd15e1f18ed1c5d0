---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-275ml
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: d76f619b-be9f-4787-a02c-2d87b9a08661
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-2k9ms
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 83e08119-8bd5-4749-a667-fa1c0d5445a8
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-49x7t
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: f515264b-4363-4786-a7f6-96e790389ebe
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-4lm89
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 8622e54f-4c9b-4a4e-a87e-1256365ad858
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-4nsqd
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 30007920-225b-4d29-ac7d-36587187286c
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-52xrl
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: e2ed1664-f694-4791-a457-10add217938c
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-7w7qg
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: cded954b-9aad-425e-a826-0b4dd4bef37a
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-87mfr
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 8974b089-ebfd-492c-a3c6-b6435ffbc98e
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-9dgh8
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: cd8793ad-3d95-4344-a52f-3701b7602c65
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-9fxh6
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 6ef03178-7ec0-4480-a4bd-500650cde5e9
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-9g877
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 74265169-7276-424e-acc7-f55579b05828
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-bmrfs
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: dad1bdaa-e5c6-499c-a7ff-80a28bfae03e
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-c6mr6
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: eb2d7da3-4d40-4c15-aafd-0b1f7260e267
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-c6wsb
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: e58b098f-29ab-484a-a898-3d6d3e5b377c
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-cn6np
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: c20326ce-3c11-4f8a-aa0a-3cfa5638db65
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-crtmf
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: ce8f004a-26d1-4586-a04d-f6e17ed75881
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-cscz7
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: ec82d7b9-837f-4da6-a581-d6910249cb8e
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-ctrjf
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 66181861-94ba-484a-a655-5fd87ad7e5a7
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-dd9dj
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 3701e0d4-2c7d-4a9d-ab36-6485fd9b23e1
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-df5dw
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: b3ce2b11-a8c0-4d06-a42f-c57d90f4a01c
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-drp9c
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 57623e70-ad34-417e-a216-f5181e9249e9
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-fd9fq
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 02e90712-dce0-44b3-a75d-40360f7abd19
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-frdch
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: a7a076f8-fa6b-4179-a01d-46a80a45e578
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-gjsl8
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 77d617d0-df3b-423a-a6a5-4b22added12e
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-jg5dg
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: d9c9bc93-4e81-4963-a8f8-531f2a85b34d
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-k45nb
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 2a96ac0d-37bb-4af1-ab8f-499c754956a8
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-kdxbb
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 392e0971-af2f-443d-acb2-9cd665ca9a37
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-kf8zr
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 3b37e24a-f9cd-4033-a812-da27429ea933
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-lmpw6
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 4c17c361-fac5-49da-a0ab-45bf541ca3d2
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-lvslq
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: f2300107-b237-4213-ab1f-0afc68baa7f8
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-m29sk
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 45e0becd-f55b-465f-a1f8-cf0a6da08408
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-m6zbb
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: be8f8cab-d80f-4eaf-a10f-db310f144ac1
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-mjqts
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: d8da5000-68b1-4324-a317-63a2e480aa0d
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-mtmx8
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 2d8aae22-aced-438d-a015-1923745ae161
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-mzbht
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 8d059dea-fa91-485a-a797-708af5ed79f7
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-n28jh
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 202bae52-f376-453b-a20c-ff75708e8f84
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-n4mdf
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 098886cd-4059-4b8a-a50e-a30ac4633fa2
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-p4ttz
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: ad2f6628-4020-4fde-adb6-3d5fb6c7ed2d
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-qcgqz
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: a5ff5537-a9bb-4cfc-a0ad-0e45975653d1
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-rr6th
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 8f6ed096-07da-4487-acda-d99951ad9c37
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-t79sr
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: c36a56a2-a656-4eb4-a38b-10ca7934109e
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-t9kqc
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 8536964f-72a7-4ba5-a4a9-549fd66ac18a
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-t9vfr
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 299bd4ab-fa47-4829-a521-c4f2e3720f66
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-tcb5x
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 1f0f7d82-9a44-4c68-a93f-51c16c959235
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-tgb9z
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 56c67532-c091-4d6d-a77e-c7d32a0e038b
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-tgmgt
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 6fad93d4-b846-417a-a091-a88fe00d41f8
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-vq7qf
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: eabf05cb-44bb-4fd9-a2f6-10fb28e17074
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-x9scq
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: e54d1624-0cd9-4ca1-a3de-09f3e576f551
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-0
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-zdtn2
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: 68eaec34-4026-4b88-ad70-86a0762c6d1f
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    labels:
      app: invoicer
    name: invoicer-8n4m9x6ds9-zwjzv
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: invoicer-8n4m9x6ds9
      uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
    uid: e4f892de-b537-4acf-a7fd-ada8f4b08135
  spec:
    containers:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
    nodeName: worker-1
    volumes:
    - configMap:
        name: tax-rates
      name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: 'containers with unready status: [invoicer]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/billing/invoicer:7.3
      name: invoicer
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
kind: PodList
metadata:
  resourceVersion: "918273"
