format: 1
id: image-pruner-job-failed
title: The image pruner's last job failed
severity: warning
confidence: possible
explanation: >-
  The image-registry operator stays degraded until a pruner job succeeds, which by default is tried once a day. The
  registry itself may be fine: often the job ran while the API was down, or met an invalid image reference.
remedy: |
  Read why it failed: `oc logs -n openshift-image-registry job/JOB`, taking the name from `oc get jobs -n openshift-image-registry`.
  Fix that, then wait for the next run or bring `spec.schedule` forward with `oc edit imagepruner cluster`.
match:
  error:
    contains: 'ImagePrunerDegraded: Job '
explains:
  - { kind: ClusterOperator, name: image-registry }
explainedBy:
  - { kind: Pod, namespace: openshift-image-registry, name: image-pruner-* }
links:
  - https://github.com/openshift/hypershift/pull/2481
source: openshift/cluster-image-registry-operator pkg/operator/status.go
examples:
  - name: the job gave up
    expect: match
    paste: 'ImagePrunerDegraded: Job has reached the specified backoff limit'
  - name: the pruner exists
    expect: no-match
    paste: 'ImagePrunerAvailable: Pruner CronJob has been created'
