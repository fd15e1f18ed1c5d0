format: 1
id: ignition-server-redeployed-by-mirror-checks
title: The ignition server is rolled out over and over, as its choice of mirror keeps changing
severity: error
mode: configuration
explanation: >-
  The control plane operator writes the result of live registry checks into the ignition server's pod template. When the answers
  vary, each change restarts the server and empties its payload cache, so booting machines may be turned away.
remedy: |
  Move the hosted cluster to a release with the final fix; earlier attempts did not end it.
  Meanwhile look for a mirror that is slow or lacks the release, and watch the churn: `oc rollout history deployment/ignition-server -n {{ cluster.controlPlaneNamespace }}`
match:
  deployment:
    object: { kind: Deployment, name: ignition-server, in: control-plane }
    where: deployment.metadata.generation >= 20
    quote: deployment.metadata.generation
  previous:
    object: { kind: ReplicaSet, name: 'ignition-server-*', in: control-plane }
    where: >-
      previous.containers()[0].name == deployment.containers()[0].name
      && previous.containers()[0].image == deployment.containers()[0].image
      && previous.env('OPENSHIFT_IMG_OVERRIDES') == deployment.env('OPENSHIFT_IMG_OVERRIDES')
      && (previous.env('MIRRORED_RELEASE_IMAGE') != deployment.env('MIRRORED_RELEASE_IMAGE')
        || previous.flag('registry-overrides') != deployment.flag('registry-overrides'))
    quote: >-
      previous.env('MIRRORED_RELEASE_IMAGE') != deployment.env('MIRRORED_RELEASE_IMAGE')
      ? previous.env('MIRRORED_RELEASE_IMAGE') : previous.flag('registry-overrides')
  # Old ReplicaSets outlive the churn, so it must still be going on.
  recent:
    any:
      - each: '[previous.metadata.creationTimestamp]'
        where: minutesSince(recent) <= 60.0
      - each: deployment.status.conditions
        where: recent.type == 'Progressing' && minutesSince(recent.lastUpdateTime) <= 60.0
      - event: { reason: ScalingReplicaSet, kind: Deployment, name: ignition-server, in: control-plane }
        where: recent.count >= 3
evidence: [previous, deployment, recent]
defects: [{ id: OCPBUGS-60185 }]
links:
  - https://github.com/openshift/hypershift/pull/6751
  - https://github.com/openshift/hypershift/pull/7184
  - https://github.com/openshift/hypershift/pull/7588
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/v2/ignitionserver/deployment.go
examples:
  - name: hundreds of rollouts between mirror and source
    expect: match
    capturedAt: '2025-08-12T10:00:00Z'
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: ignition-server, generation: 412 }
        spec:
          template:
            spec:
              containers:
                - name: ignition-server
                  image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b
                  env:
                    - { name: MIRRORED_RELEASE_IMAGE, value: 'mirror.example.com/ocp@sha256:0a1b2c3d' }
        status: { conditions: [{ type: Progressing, status: 'True', lastUpdateTime: '2025-08-12T09:58:00Z' }] }
      - kind: ReplicaSet
        metadata:
          namespace: clusters-demo
          name: ignition-server-6f7c8d9b5
          creationTimestamp: '2025-08-01T08:00:00Z'
        spec:
          template:
            spec:
              containers:
                - name: ignition-server
                  image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b
                  env:
                    - {
                        name: MIRRORED_RELEASE_IMAGE,
                        value: 'quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d',
                      }
  - name: one change of mirror
    expect: no-match
    capturedAt: '2025-08-12T10:00:00Z'
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: ignition-server, generation: 2 }
        spec:
          template:
            spec:
              containers:
                - name: ignition-server
                  image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b
                  env:
                    - { name: MIRRORED_RELEASE_IMAGE, value: 'mirror.example.com/ocp@sha256:0a1b2c3d' }
        status: { conditions: [{ type: Progressing, status: 'True', lastUpdateTime: '2025-08-12T09:58:00Z' }] }
      - kind: ReplicaSet
        metadata:
          namespace: clusters-demo
          name: ignition-server-6f7c8d9b5
          creationTimestamp: '2025-08-01T08:00:00Z'
        spec:
          template:
            spec:
              containers:
                - name: ignition-server
                  image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b
                  env:
                    - {
                        name: MIRRORED_RELEASE_IMAGE,
                        value: 'quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d',
                      }
  - name: the churn ended days ago
    expect: no-match
    capturedAt: '2025-08-12T10:00:00Z'
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: Deployment
        metadata: { namespace: clusters-demo, name: ignition-server, generation: 412 }
        spec:
          template:
            spec:
              containers:
                - name: ignition-server
                  image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b
                  env:
                    - { name: MIRRORED_RELEASE_IMAGE, value: 'mirror.example.com/ocp@sha256:0a1b2c3d' }
        status: { conditions: [{ type: Progressing, status: 'True', lastUpdateTime: '2025-08-02T09:58:00Z' }] }
      - kind: ReplicaSet
        metadata:
          namespace: clusters-demo
          name: ignition-server-6f7c8d9b5
          creationTimestamp: '2025-08-01T08:00:00Z'
        spec:
          template:
            spec:
              containers:
                - name: ignition-server
                  image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5e6f7a8b
                  env:
                    - {
                        name: MIRRORED_RELEASE_IMAGE,
                        value: 'quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d',
                      }
