format: 1
id: container-command-not-found
title: A container's command {{ error.command }} is not in its image
severity: error
explanation: >-
  The `command` in the pod, or the image's entry point, names a file that is absent or not on the PATH. A volume may
  be mounted over it, or arguments were written into the same string.
remedy: |
  Compare the pod's `command` with the image: `skopeo inspect --config docker://IMAGE`
  Correct the command or the image, and check that no volume hides that folder.
match:
  error:
    any:
      - oneOf:
          - unable to start container process
          - starting container process caused
        excludes:
          - exec failed
          - 'probe '
          - ExecSync
        regex: 'exec: \\*"(?<command>[^"\\]+)\\*": (?:executable file not found|stat \S+ no such file)'
      - contains: executable file `
        excludes:
          - exec failed
          - 'probe '
          - ExecSync
        regex: executable file `(?<command>[^`]+)` not found
source:
  - opencontainers/runc libcontainer/container_linux.go
  - containers/crun src/libcrun/utils.c
keywords: [CreateContainerError, RunContainerError, StartError]
examples:
  - name: runc
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Error: container create failed: unable to start container process: exec: "serve": executable file not found in $PATH'
    binds: { error.command: serve }
  - name: crun
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Error: container create failed: executable file `/app/serve` not found: No such file or directory'
    binds: { error.command: /app/serve }
  - name: a shell is missing for oc exec
    expect: no-match
    paste: 'OCI runtime exec failed: exec failed: unable to start container process: exec: "bash": executable file not found in $PATH'
