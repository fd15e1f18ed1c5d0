format: 1
id: hosted-cluster-progressing-on-release-tag
title: The HostedCluster stays Progressing after its rollout, because its release is named by tag
severity: warning
mode: configuration
explanation: >-
  The status names the release by digest and the spec by tag, and the HyperShift operator compares the two as text. The rollout
  is over, but whatever waits for Progressing=False never goes on.
remedy: |
  Upgrade the HyperShift operator to a build with the fix.
  Setting spec.release.image to {{ hosted.status.version.desired.image }} should also clear it: `oc edit hostedcluster -n {{ hosted.metadata.namespace }} {{ hosted.metadata.name }}`
match:
  progressing:
    contains: HostedCluster is deploying, upgrading, or reconfiguring
    condition: { kind: HostedCluster, type: Progressing, status: 'True' }
  hosted:
    object: { kind: HostedCluster, in: control-plane }
    # A tag that names another version is an update that has yet to start.
    where: >-
      !hosted.spec.release.image.contains('@') && hosted.status.version.desired.image.contains('@sha256:')
      && hosted.status.version.history[0].state == 'Completed'
      && (hosted.spec.release.image.matches(':[0-9]+[.][0-9]+[.][0-9]+[^/]*$')
        ? (hosted.spec.release.image + '-').contains(':' + hosted.status.version.history[0].version + '-')
        : minutesSince(hosted.condition('Progressing').lastTransitionTime) >= 60.0)
    quote: hosted.spec.release.image
  reported:
    each: '[hosted.status.version.desired]'
    quote: hosted.status.version.desired.image
defects:
  - id: OCPBUGS-48532
    component: hypershift-operator
    axis: operator
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
examples:
  - name: the tagged version is installed
    expect: match
    capturedAt: '2025-01-20T10:00:00Z'
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { release: { image: 'quay.io/openshift-release-dev/ocp-release:4.17.12-x86_64' } }
        status:
          conditions:
            - type: Progressing
              status: 'True'
              reason: Progressing
              message: HostedCluster is deploying, upgrading, or reconfiguring
              lastTransitionTime: '2025-01-20T08:00:00Z'
          version:
            desired: { image: 'quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d', version: 4.17.12 }
            history:
              - state: Completed
                image: quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d
                version: 4.17.12
  - name: an update to another tag was asked for
    expect: no-match
    capturedAt: '2025-01-20T10:00:00Z'
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { release: { image: 'quay.io/openshift-release-dev/ocp-release:4.17.14-x86_64' } }
        status:
          conditions:
            - type: Progressing
              status: 'True'
              reason: Progressing
              message: HostedCluster is deploying, upgrading, or reconfiguring
              lastTransitionTime: '2025-01-20T08:00:00Z'
          version:
            desired: { image: 'quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d', version: 4.17.12 }
            history:
              - state: Completed
                image: quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d
                version: 4.17.12
  - name: the rollout is not over
    expect: no-match
    capturedAt: '2025-01-20T10:00:00Z'
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { release: { image: 'quay.io/openshift-release-dev/ocp-release:4.17.12-x86_64' } }
        status:
          conditions:
            - type: Progressing
              status: 'True'
              reason: Progressing
              message: HostedCluster is deploying, upgrading, or reconfiguring
              lastTransitionTime: '2025-01-20T08:00:00Z'
          version:
            desired: { image: 'quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d', version: 4.17.12 }
            history:
              - state: Partial
                image: quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d
                version: 4.17.12
