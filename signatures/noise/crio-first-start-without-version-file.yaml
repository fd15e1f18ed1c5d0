format: 1
id: crio-first-start-without-version-file
title: CRI-O finds no version file from an earlier run
severity: info
role: noise
explanation: It reads the file to decide whether to clear its storage after an update. On a first boot there is none.
match:
  line:
    contains: [whether cri-o should wipe, no such file or directory]
    log: {}
source: cri-o/cri-o server/server.go
examples:
  - name: the node boots for the first time
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 crio[2290]: time="2026-01-05 10:00:00.000000000Z" level=warning msg="Error encountered when checking whether cri-o should wipe images: open /var/lib/crio/version: no such file or directory"
  - name: the disk cannot be read
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 crio[2290]: time="2026-01-05 10:00:00.000000000Z" level=warning msg="Error encountered when checking whether cri-o should wipe images: read /var/lib/crio/version: input/output error"
