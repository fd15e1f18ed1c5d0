format: 1
id: early-boot-rules-ignored
title: udev or tmpfiles ignores a rule while booting
severity: info
role: noise
explanation: Some stock rules repeat a path, or name a group that the initial RAM disk does not have. They are skipped and the boot goes on.
match:
  line:
    any:
      - contains: [Duplicate line for path, ignoring]
        log: {}
      - oneOf: [Failed to resolve group, 'Unknown group ', 'pecified group ']
        regex: '(udev/rules\.d|tmpfiles\.d)/|[Ss]pecified group ''\w+'' unknown'
        log: {}
links:
  - https://github.com/coreos/bugs/issues/70
examples:
  - name: a group is not known yet
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 systemd-udevd[2290]: /usr/lib/udev/rules.d/50-udev-default.rules:40 Unknown group 'render', ignoring
  - name: a service cannot start without its group
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 systemd-udevd[2290]: ovsdb-server.service: Failed to resolve group hugetlbfs: No such process
