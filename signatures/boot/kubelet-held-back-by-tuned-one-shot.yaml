format: 1
id: kubelet-held-back-by-tuned-one-shot
title: The kubelet does not start, because the one-shot TuneD service failed
severity: error
explanation: >-
  With a PerformanceProfile, the kubelet requires ocp-tuned-one-shot.service. Any failure of that container, such as an
  image that cannot be pulled, leaves the node NotReady.
remedy: |
  See on the node why it failed: `journalctl -b -u ocp-tuned-one-shot`
  Remove that cause, then start the kubelet there: `systemctl start kubelet`
  Update to a release that has the fix, where this failure no longer holds the kubelet back.
match:
  error:
    contains: 'ocp-tuned-one-shot.service: Failed with result'
  kubelet:
    contains: [Dependency failed for, Kubernetes Kubelet]
    where: kubelet.node == error.node
defects: [{ id: OCPBUGS-62940 }]
source:
  - openshift/cluster-node-tuning-operator assets/performanceprofile/configs/ocp-tuned-one-shot.service
  - systemd/systemd-stable src/core/job.c
examples:
  - name: the kubelet is held back
    expect: match
    logs:
      journal/worker-0: |
        Mar 04 10:00:00 worker-0 systemd[1]: ocp-tuned-one-shot.service: Failed with result 'exit-code'.
        Mar 04 10:00:00 worker-0 systemd[1]: Dependency failed for Kubernetes Kubelet.
  - name: the kubelet starts all the same
    expect: no-match
    logs:
      journal/worker-0: |
        Mar 04 10:00:00 worker-0 systemd[1]: ocp-tuned-one-shot.service: Failed with result 'exit-code'.
        Mar 04 10:00:01 worker-0 systemd[1]: Started Kubernetes Kubelet.
