format: 1
id: controller-logger-not-set
title: A controller library reports that no logger was set up
severity: info
role: noise
explanation: It prints a stack trace that looks like a crash, but the program goes on. Only the library's own log lines are lost.
match:
  line:
    contains: log.SetLogger(...) was never called
    log: {}
source: openshift/hypershift vendor/sigs.k8s.io/controller-runtime/pkg/log/log.go
examples:
  - name: the notice is printed
    expect: match
    logs:
      shop/web-0/web: |
        [controller-runtime] log.SetLogger(...) was never called; logs will not be displayed.
  - name: the program really crashes
    expect: no-match
    logs:
      shop/web-0/web: |
        panic: runtime error: invalid memory address or nil pointer dereference
