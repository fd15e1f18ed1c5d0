---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-10-19T12:17:14Z"
    name: installer-4-master-1
    namespace: openshift-kube-apiserver
    uid: da11589c-51e7-4990-a627-c946c3dc2a99
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e964e3843c21fa8780f8b110e994a45e874416a3f96ca4552dc1a7b9b5f9a92b
      name: installer
    nodeName: master-1
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: "2025-10-19T12:18:14Z"
      reason: PodFailed
      status: "False"
      type: Ready
    containerStatuses:
    - name: installer
      ready: false
      restartCount: 0
      state:
        terminated:
          exitCode: 1
          finishedAt: "2025-10-19T12:18:14Z"
          message: 'failed to copy: timed out waiting for the condition'
          reason: Error
          startedAt: "2025-10-19T12:17:14Z"
    phase: Failed
kind: PodList
metadata:
  resourceVersion: "918273"
