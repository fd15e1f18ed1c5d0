format: 1
id: systemd-unit-failed
title: A systemd unit on a node has failed
severity: warning
role: symptom
explanation: "systemd reports only the exit. The unit's own last lines before it say why: `journalctl -b -u UNIT`."
match:
  line:
    oneOf:
      [
        ': Failed with result ',
        ': Main process exited, code=',
        'Dependency failed for ',
        Start request repeated too quickly,
      ]
    excludes: [oom-kill, code=dumped]
    regex: 'Failed with result|Dependency failed|too quickly|status=\d{1,2}/|status=(1\d\d|255)/'
    log: {}
links:
  - https://github.com/coreos/bugs/issues/1198
examples:
  - name: the unit exits with an error
    expect: match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 systemd[2290]: kubelet.service: Failed with result 'exit-code'.
  - name: the unit is killed for memory
    expect: no-match
    logs:
      journal/worker-0: |
        Jan 05 10:00:00.000000 worker-0 systemd[2290]: kubelet.service: Failed with result 'oom-kill'.
