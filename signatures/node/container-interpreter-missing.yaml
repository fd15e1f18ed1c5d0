format: 1
id: container-interpreter-missing
title: A container's command exists, but its interpreter or loader does not
severity: error
explanation: >-
  The script has Windows line endings or a `#!` line that names a shell which the image lacks, or the binary is linked
  against a C library that is not there, as with glibc on Alpine.
remedy: |
  Look at the file in the image: `head -1 SCRIPT | od -c`, or `ldd BINARY`.
  Save scripts with LF endings, and link statically or use a matching base image.
match:
  error:
    any:
      - oneOf:
          - exec user process caused
          - (missing dynamic library?)
        regex: '[Nn]o such file or directory'
      - contains: '.sh: no such file or directory'
        regex: '^exec /\S+: no such file'
source: containers/crun src/libcrun/container.c
examples:
  - name: a script with CRLF endings
    expect: match
    logs:
      shop/web-0/web: |
        exec /entrypoint.sh: no such file or directory
  - name: the script itself is absent
    expect: no-match
    paste: 'Error: container create failed: unable to start container process: exec: "/entrypoint.sh": stat /entrypoint.sh: no such file or directory'
