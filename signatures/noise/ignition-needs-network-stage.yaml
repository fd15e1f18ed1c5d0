format: 1
id: ignition-needs-network-stage
title: Ignition finds that it needs the network and tries again with it
severity: info
role: noise
explanation: The offline stage cannot fetch a remote config, so it asks for the network and leaves the work to the next stage. Every boot with a remote config does this.
match:
  line:
    contains: resource requires networking
    log: {}
source: coreos/ignition internal/resource/url.go
examples:
  - name: the offline stage hands over
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 ignition[2290]: failed to fetch config: resource requires networking
  - name: the config does not exist
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 ignition[2290]: failed to fetch config: resource not found
