format: 1
id: volume-host-path-missing
title: The host path {{ error.path }} is missing or of the wrong type
severity: error
explanation: A `hostPath` volume demands a directory, file or socket that this node does not have. Often the pod expects another container runtime or operating system.
remedy: |
  Look on the node: `oc debug node/{{ error.about.node }} -- chroot /host ls -ld {{ error.path }}`
  Correct the volume's `path` or `type`, create the path, or keep the pod on nodes that have it.
match:
  error:
    contains: hostPath type check failed
    regex: 'hostPath type check failed: (?<path>\S+) is not a'
recovered:
  oneOf: [Started container, Container started]
explains: [pod-volumes-timed-out]
source: kubernetes/kubernetes pkg/volume/hostpath/host_path.go
examples:
  - name: the socket is absent
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedMount
        message: 'MountVolume.SetUp failed for volume "runtime" : hostPath type check failed: /var/run/docker.sock is not a socket file'
    binds: { error.path: /var/run/docker.sock }
  - name: host paths are not allowed
    expect: no-match
    paste: 'spec.volumes[0]: Invalid value: "hostPath": hostPath volumes are not allowed to be used'
