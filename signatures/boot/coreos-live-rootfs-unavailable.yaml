format: 1
id: coreos-live-rootfs-unavailable
title: A machine booted by PXE or minimal ISO cannot load its root image
severity: error
explanation: >-
  The address in `coreos.live.rootfs_url` is unset, out of reach or wrong, or the image there is of another build than
  the initramfs.
remedy: |
  Fetch the address from the machines' network: `curl -kI ROOTFS_URL`
  Serve the kernel, initramfs and rootfs of one build, and check the machine's `ip=` and `nameserver=` arguments.
match:
  error:
    any:
      - oneOf:
          - query the server for the rootfs
          - fetch, verify, and unpack image specified by
          - No rootfs image found.
          - ' but rootfs version '
      - contains: establish connectivity with the server specified by
        where: error.count >= 6.0
recovered:
  contains: Finished Acquire Live PXE rootfs Image
source: coreos/fedora-coreos-config overlay.d/05core/usr/lib/dracut/modules.d/35coreos-live/coreos-livepxe-rootfs.sh
examples:
  - name: builds are mixed
    expect: match
    paste: "coreos-livepxe-rootfs[744]: Couldn't fetch, verify, and unpack image specified by:"
  - name: no route for half a minute
    expect: match
    logs:
      console/worker-0: |
        coreos-livepxe-rootfs[744]: Couldn't establish connectivity with the server specified by:
        coreos-livepxe-rootfs[744]: Couldn't establish connectivity with the server specified by:
        coreos-livepxe-rootfs[744]: Couldn't establish connectivity with the server specified by:
        coreos-livepxe-rootfs[744]: Couldn't establish connectivity with the server specified by:
        coreos-livepxe-rootfs[744]: Couldn't establish connectivity with the server specified by:
        coreos-livepxe-rootfs[744]: Couldn't establish connectivity with the server specified by:
  - name: one retry while the link comes up
    expect: no-match
    paste: "coreos-livepxe-rootfs[744]: Couldn't establish connectivity with the server specified by:"
