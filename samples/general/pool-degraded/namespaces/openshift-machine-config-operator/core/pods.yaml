---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-03-18T20:47:16Z"
    labels:
      app: machine-config-daemon
    name: machine-config-daemon-4qcmv
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: machine-config-daemon
      uid: cfb92c96-5a50-4b09-a3ad-1feaacf10e84
    uid: 6b56f084-513c-4e98-a29f-22ad2a9ba8df
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:2ca0515929e8307095be5115db5927179099827bc74822842277db667adeee37
      name: machine-config-daemon
    nodeName: master-1
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T20:47:34Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-03-18T20:47:16Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:2ca0515929e8307095be5115db5927179099827bc74822842277db667adeee37
      name: machine-config-daemon
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-03-18T20:47:28Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-03-18T20:47:16Z"
    labels:
      app: machine-config-daemon
    name: machine-config-daemon-9ccb8
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: machine-config-daemon
      uid: cfb92c96-5a50-4b09-a3ad-1feaacf10e84
    uid: 6c7e9e11-a855-4716-a9da-ba8ff5ba17fe
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:2ca0515929e8307095be5115db5927179099827bc74822842277db667adeee37
      name: machine-config-daemon
    nodeName: worker-0
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T20:47:34Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-03-18T20:47:16Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:2ca0515929e8307095be5115db5927179099827bc74822842277db667adeee37
      name: machine-config-daemon
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-03-18T20:47:28Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-03-18T20:47:16Z"
    labels:
      app: machine-config-daemon
    name: machine-config-daemon-hxwck
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: machine-config-daemon
      uid: cfb92c96-5a50-4b09-a3ad-1feaacf10e84
    uid: f463751c-b168-4d97-a0f9-188fb1ed2ec4
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:2ca0515929e8307095be5115db5927179099827bc74822842277db667adeee37
      name: machine-config-daemon
    nodeName: master-2
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T20:47:34Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-03-18T20:47:16Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:2ca0515929e8307095be5115db5927179099827bc74822842277db667adeee37
      name: machine-config-daemon
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-03-18T20:47:28Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-03-18T20:47:16Z"
    labels:
      app: machine-config-daemon
    name: machine-config-daemon-vl945
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: machine-config-daemon
      uid: cfb92c96-5a50-4b09-a3ad-1feaacf10e84
    uid: 532f7b5f-7bd1-40a1-a900-5e1c6797b2e9
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:2ca0515929e8307095be5115db5927179099827bc74822842277db667adeee37
      name: machine-config-daemon
    nodeName: worker-1
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T20:47:34Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-03-18T20:47:16Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:2ca0515929e8307095be5115db5927179099827bc74822842277db667adeee37
      name: machine-config-daemon
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-03-18T20:47:28Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-03-18T20:47:16Z"
    labels:
      app: machine-config-daemon
    name: machine-config-daemon-xk2pq
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: machine-config-daemon
      uid: cfb92c96-5a50-4b09-a3ad-1feaacf10e84
    uid: eeef5054-549e-4a74-ae20-0d06a5e9d9ca
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:2ca0515929e8307095be5115db5927179099827bc74822842277db667adeee37
      name: machine-config-daemon
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T20:47:34Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-03-18T20:47:16Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:2ca0515929e8307095be5115db5927179099827bc74822842277db667adeee37
      name: machine-config-daemon
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-03-18T20:47:28Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
