---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    name: capi-provider
    namespace: clusters-ridge
    uid: 028c9c31-e931-46a8-abfc-7faaa4c6dbf6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
    template:
      metadata:
        labels:
          app: capi-provider
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:eca0c8ced0baf45df76811ad3702ac2497896faf69a2307d03a68f345153b451
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-08-16T06:13:11Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-08-16T06:12:47Z"
      message: ReplicaSet "capi-provider-28pwz7cqg6" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    name: cluster-api
    namespace: clusters-ridge
    uid: 152458f4-8d51-40a3-af7c-2ec8d44138a5
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
    template:
      metadata:
        labels:
          app: cluster-api
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:608f4e18ed813f82eaaab155bad8f5d2b08b52cb0a63ab7993adc67e42a8a4ee
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-08-16T06:13:11Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-08-16T06:12:47Z"
      message: ReplicaSet "cluster-api-tl7744m5xl" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    name: cluster-version-operator
    namespace: clusters-ridge
    uid: bc5bd0f2-b44c-4234-a07f-1fe84b868c78
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-version-operator
    template:
      metadata:
        labels:
          app: cluster-version-operator
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e5259d9451ebdd9b6f5ae3b4cd8ba30e33441000a0363e4a460d38a41330d3f8
          name: cluster-version-operator
  status:
    conditions:
    - lastTransitionTime: "2025-08-20T05:31:47Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-08-16T06:12:47Z"
      message: ReplicaSet "cluster-version-operator-rn5rbzh2fm" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    name: control-plane-operator
    namespace: clusters-ridge
    uid: 49f1fab3-46a1-4fed-a840-fb3e62b31d84
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
    template:
      metadata:
        labels:
          app: control-plane-operator
      spec:
        containers:
        - args:
          - run
          - --namespace
          - clusters-ridge
          - --registry-overrides==
          image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:a2c3179d5d7c9767a79adc5349aa377464940f1bcc2fa280627b9577290fa47a
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-08-16T06:13:11Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-08-16T06:12:47Z"
      message: ReplicaSet "control-plane-operator-bj65qvv5hz" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    name: ignition-server
    namespace: clusters-ridge
    uid: dd51fa8a-c82e-4b7b-a7df-38f4d1014fde
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ignition-server
    template:
      metadata:
        labels:
          app: ignition-server
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:3a4b34a33f07e31f3aaf2aef7a087f3264f0447d7f1d5691b6b5bfd89d3bbc0e
          name: ignition-server
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-08-16T06:13:11Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-08-16T06:12:47Z"
      message: ReplicaSet "ignition-server-g48cmkpggr" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-08-20T05:28:47Z"
    name: kube-apiserver
    namespace: clusters-ridge
    uid: 58b93bee-0d5e-44c2-a72f-bff26b03ceef
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kube-apiserver
    template:
      metadata:
        labels:
          app: kube-apiserver
      spec:
        containers:
        - args:
          - kube-apiserver
          - --openshift-config=/etc/kubernetes/config/config.json
          - --max-request-inflight=900
          image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:649bdbbe5c86b5d159695cacc53559c853b640e04208780fd66d090c282842ce
          name: kube-apiserver
  status:
    conditions:
    - lastTransitionTime: "2025-08-20T05:28:47Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-08-20T05:38:47Z"
      message: ReplicaSet "kube-apiserver-z2fcp9z2l7" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: "False"
      type: Progressing
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
