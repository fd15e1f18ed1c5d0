format: 1
id: container-command-not-permitted
title: A container's user may not run its command or enter its working folder
severity: error
explanation: >-
  The file lacks the execute bit, or only its owner may use it. OpenShift runs containers with an arbitrary user in
  group 0, which images built for a fixed user often do not expect.
remedy: |
  See the image's user, command and working folder: `skopeo inspect --config docker://IMAGE`
  In the image, make the command executable and open the folder to the group: `chmod +x FILE; chgrp -R 0 DIR; chmod -R g=u DIR`
match:
  error:
    any:
      - oneOf:
          - unable to start container process
          - starting container process caused
          - exec container process
          - container create failed
        excludes:
          - exec failed
          - 'probe '
          - ExecSync
        regex: '(?:exec: \\*"[^"]+"|chdir to cwd \S+ set in config\.json failed|exec container process `[^`]+`): [Pp]ermission denied'
      - oneOf:
          - exists but it is not executable
          - 'open executable: Permission denied'
          - 'open executable: Operation not permitted'
        excludes:
          - exec failed
          - 'probe '
          - ExecSync
source:
  - opencontainers/runc libcontainer/init_linux.go
  - containers/crun src/libcrun/container.c
  - containers/crun src/libcrun/utils.c
examples:
  - name: no execute bit
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Error: container create failed: unable to start container process: exec: "/app/start.sh": permission denied'
  - name: no such file
    expect: no-match
    paste: 'Error: container create failed: unable to start container process: exec: "/app/start.sh": stat /app/start.sh: no such file or directory'
  - name: crun finds no execute bit
    expect: match
    paste: 'Error: container create failed: the path `/app/run` exists but it is not executable: Operation not permitted'
  - name: an older crun
    expect: match
    paste: 'Error: container create failed: open executable: Permission denied'
