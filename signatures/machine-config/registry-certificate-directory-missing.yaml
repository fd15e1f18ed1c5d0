format: 1
id: registry-certificate-directory-missing
title: The machine-config daemon cannot write registry certificates, because /etc/docker/certs.d is missing
severity: error
explanation: >-
  The daemon lists that directory before it writes the registries' CA certificates, and stops when it does not exist yet.
  The node then does not trust those registries.
remedy: |
  Check on the node: `ls -ld /etc/docker/certs.d`
  Create the directory there, or update to a release that has the fix.
match:
  error:
    contains: 'open /etc/docker/certs.d: no such file or directory'
    regex: '[Cc]ontroller[Cc]onfig|certificate_writer'
defects: [{ id: OCPBUGS-20152 }]
source: openshift/machine-config-operator pkg/daemon/certificate_writer.go
examples:
  - name: the sync fails
    expect: match
    paste: |
      I0304 10:00:00.000000    2210 certificate_writer.go:79] Error syncing ControllerConfig machine-config-controller (retries 12): open /etc/docker/certs.d: no such file or directory
  - name: another program looks there
    expect: no-match
    paste: |
      level=debug msg="open /etc/docker/certs.d: no such file or directory"
