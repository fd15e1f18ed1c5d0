format: 1
id: cni-binary-missing
title: The CNI plugin {{ error.plugin }} is not installed on the node
severity: error
explanation: A network configuration names a plugin whose binary is not in the directories that the runtime searches. The package is missing, it was installed elsewhere, or `type` is misspelt.
remedy: |
  Compare the path in the message with where the binaries are, and with the runtime's CNI settings.
  Install the plugin there or correct `type` in the network configuration. Move aside any file in `/etc/cni/net.d` that belongs to a plugin no longer in use.
match:
  error:
    contains: failed to find plugin
    regex: failed to find plugin "(?<plugin>[^"]+)" in path
recovered:
  contains: Found CNI network
source: cri-o/cri-o vendor/github.com/containernetworking/cni/pkg/invoke/find.go
examples:
  - name: the binary is absent
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": plugin type="loopback" failed (add): failed to find plugin "loopback" in path [/opt/cni/bin]'
    binds: { error.plugin: loopback }
  - name: a volume plugin is meant
    expect: no-match
    paste: failed to find plugin for volume "data"
