format: 1
id: control-plane-operator-redeployed-by-mirror-order
title: The control plane operator is redeployed again and again, as its mirrors change order
severity: error
mode: configuration
explanation: >-
  The HyperShift operator joins the mirrors of several ImageContentSourcePolicy or ImageDigestMirrorSet objects in no fixed
  order. Each new order changes OPENSHIFT_IMG_OVERRIDES, which restarts the control plane operator and the pods that inherit it.
remedy: |
  Upgrade the HyperShift operator to a build with both fixes.
  Keeping all mirrors of a source in one object should also stop it, but can roll the management nodes: `oc get imagecontentsourcepolicy,imagedigestmirrorset -o yaml`
match:
  deployment:
    object: { kind: Deployment, name: control-plane-operator, in: control-plane }
    quote: deployment.env('OPENSHIFT_IMG_OVERRIDES')
  previous:
    object: { kind: ReplicaSet, name: 'control-plane-operator-*', in: control-plane }
    where: >-
      previous.env('OPENSHIFT_IMG_OVERRIDES') != deployment.env('OPENSHIFT_IMG_OVERRIDES')
      && previous.env('OPENSHIFT_IMG_OVERRIDES').split(',').sorted() == deployment.env('OPENSHIFT_IMG_OVERRIDES').split(',').sorted()
    quote: previous.env('OPENSHIFT_IMG_OVERRIDES')
  # A single reordering is normal, for example when a fixed operator first sorts the list.
  repeated:
    any:
      - each: '[deployment.metadata.generation]'
        where: repeated >= 10
        quote: deployment.metadata.generation
      - object: { kind: ReplicaSet, name: 'control-plane-operator-*', in: control-plane }
        where: >-
          !(repeated.env('OPENSHIFT_IMG_OVERRIDES') in [deployment.env('OPENSHIFT_IMG_OVERRIDES'), previous.env('OPENSHIFT_IMG_OVERRIDES')])
          && repeated.env('OPENSHIFT_IMG_OVERRIDES').split(',').sorted() == deployment.env('OPENSHIFT_IMG_OVERRIDES').split(',').sorted()
        quote: repeated.env('OPENSHIFT_IMG_OVERRIDES')
  # Old ReplicaSets outlive the churn, so it must still be going on.
  recent:
    any:
      - each: '[previous.metadata.creationTimestamp]'
        where: minutesSince(recent) <= 60.0
      - each: deployment.status.conditions
        where: recent.type == 'Progressing' && minutesSince(recent.lastUpdateTime) <= 60.0
      - event: { reason: ScalingReplicaSet, kind: Deployment, name: control-plane-operator, in: control-plane }
        where: recent.count >= 3
defects:
  - id: OCPBUGS-57626
    component: hypershift-operator
    axis: operator
  - id: OCPBUGS-85065
    component: hypershift-operator
    axis: operator
source:
  - openshift/hypershift support/globalconfig/imagecontentsource.go
  - openshift/hypershift support/util/util.go
examples:
  - name: the same mirrors in two orders, many times
    expect: match
    capturedAt: '2025-08-12T10:00:00Z'
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: control-plane-operator, generation: 87 }
        spec:
          template:
            spec:
              containers:
                - name: control-plane-operator
                  env:
                    - name: OPENSHIFT_IMG_OVERRIDES
                      value: quay.io/openshift-release-dev/ocp-v4.0-art-dev=a.example.com/ocp,quay.io/openshift-release-dev/ocp-v4.0-art-dev=b.example.com/ocp
        status: { conditions: [{ type: Progressing, status: 'True', lastUpdateTime: '2025-08-12T09:58:00Z' }] }
      - kind: ReplicaSet
        metadata:
          namespace: clusters-demo
          name: control-plane-operator-6f7c8d9b5
          creationTimestamp: '2025-08-01T08:00:00Z'
        spec:
          template:
            spec:
              containers:
                - name: control-plane-operator
                  env:
                    - name: OPENSHIFT_IMG_OVERRIDES
                      value: quay.io/openshift-release-dev/ocp-v4.0-art-dev=b.example.com/ocp,quay.io/openshift-release-dev/ocp-v4.0-art-dev=a.example.com/ocp
  - name: a mirror was added
    expect: no-match
    capturedAt: '2025-08-12T10:00:00Z'
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: control-plane-operator, generation: 87 }
        spec:
          template:
            spec:
              containers:
                - name: control-plane-operator
                  env:
                    - name: OPENSHIFT_IMG_OVERRIDES
                      value: quay.io/openshift-release-dev/ocp-v4.0-art-dev=a.example.com/ocp,quay.io/openshift-release-dev/ocp-v4.0-art-dev=b.example.com/ocp
        status: { conditions: [{ type: Progressing, status: 'True', lastUpdateTime: '2025-08-12T09:58:00Z' }] }
      - kind: ReplicaSet
        metadata:
          namespace: clusters-demo
          name: control-plane-operator-6f7c8d9b5
          creationTimestamp: '2025-08-01T08:00:00Z'
        spec:
          template:
            spec:
              containers:
                - name: control-plane-operator
                  env:
                    - name: OPENSHIFT_IMG_OVERRIDES
                      value: quay.io/openshift-release-dev/ocp-v4.0-art-dev=a.example.com/ocp
  - name: the order changed once
    expect: no-match
    capturedAt: '2025-08-12T10:00:00Z'
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: control-plane-operator, generation: 2 }
        spec:
          template:
            spec:
              containers:
                - name: control-plane-operator
                  env:
                    - name: OPENSHIFT_IMG_OVERRIDES
                      value: quay.io/openshift-release-dev/ocp-v4.0-art-dev=a.example.com/ocp,quay.io/openshift-release-dev/ocp-v4.0-art-dev=b.example.com/ocp
        status: { conditions: [{ type: Progressing, status: 'True', lastUpdateTime: '2025-08-12T09:58:00Z' }] }
      - kind: ReplicaSet
        metadata:
          namespace: clusters-demo
          name: control-plane-operator-6f7c8d9b5
          creationTimestamp: '2025-08-01T08:00:00Z'
        spec:
          template:
            spec:
              containers:
                - name: control-plane-operator
                  env:
                    - name: OPENSHIFT_IMG_OVERRIDES
                      value: quay.io/openshift-release-dev/ocp-v4.0-art-dev=b.example.com/ocp,quay.io/openshift-release-dev/ocp-v4.0-art-dev=a.example.com/ocp
