format: 1
id: live-image-cannot-pivot
title: The host cannot switch to the release's operating system, because its root cannot be made writable
severity: error
explanation: >-
  A live ISO's /sysroot is read-only, so rpm-ostree cannot rebase it. OKD installers try that when their boot image is
  another system than the release's, such as Fedora CoreOS for a CentOS Stream CoreOS release.
remedy: |
  Check on the host which system it booted, and from what: `cat /etc/os-release` and `findmnt /sysroot`
  Build the ISO from the release's own system, by setting OPENSHIFT_INSTALL_OS_IMAGE_OVERRIDE to that live image or by using an installer whose boot image matches.
match:
  error:
    contains: 'Remounting /sysroot read-write: Permission denied'
links: ['https://github.com/okd-project/okd/issues/2018']
source: ostreedev/ostree src/libostree/ostree-sysroot.c
examples:
  - name: the remount is refused
    expect: match
    paste: |
      error: Remounting /sysroot read-write: Permission denied
  - name: the disk has failed
    expect: no-match
    paste: |
      error: Remounting /sysroot read-write: Input/output error
