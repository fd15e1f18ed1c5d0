format: 1
id: kubelet-checkpoint-stale
title: The kubelet's saved CPU or memory assignments no longer fit its settings
severity: critical
explanation: >-
  The manager policy, the reserved resources or the hardware changed, or the checkpoint file is damaged. The kubelet
  exits rather than guess.
remedy: |
  Drain the node first, since the file records what running pods were given.
  Then move aside the file that the message names, such as `/var/lib/kubelet/cpu_manager_state`, and restart the kubelet.
match:
  error:
    contains:
      - could not restore state from checkpoint
      - please drain this node
source:
  - kubernetes/kubernetes pkg/kubelet/cm/cpumanager/state/state_checkpoint.go
  - kubernetes/kubernetes pkg/kubelet/cm/memorymanager/state/state_checkpoint.go
examples:
  - name: the policy changed
    expect: match
    paste: 'could not restore state from checkpoint: configured policy "static" differs from state checkpoint policy "none", please drain this node and delete the CPU manager checkpoint file "/var/lib/kubelet/cpu_manager_state" before restarting Kubelet'
  - name: restored
    expect: no-match
    paste: '"State checkpoint: restored state from checkpoint"'
