# What a line tells of its writer, whatever the class of its error. No sign holds where one of `unless` occurs.
# Each of `examples` must show its sign, and none of `nearMisses`.

# The writer carries on regardless.
tolerated:
  phrases:
    - \b(?:fall(?:ing)?[ -]?back|ignor(?:ing|ed)|skipp(?:ing|ed)(?!:\ failed)|(?<!before )continuing|suppressed)\b
    - \b(?:assuming|using (?:the )?default|defaulting|deprecated|recommended|non-?fatal|harmless|is (?:normal|expected))\b
    - \b(?:may not have completed yet|not yet(?! valid)|already exists|(?<!:\s)(?:creating|installing) (?:it|one|a new)|will be created)\b
    # Undoing what has just failed often fails too.
    - ^.{0,200}?(?:fail\w*|unable|error)\W+(?:to |while |during )?(?:clean(?:ing)? ?up|unmap|unmounting|tear ?down|roll ?back)
  # What has run out has run out for everyone.
  unless:
    - no space left|out of memory
  examples:
    - unable to get owner reference (falling back to namespace)
    - failed to clean up the sandbox
  nearMisses:
    - certificate has expired or is not yet valid
    - 'error unmounting the root: no space left on device'
    - 'refused: Creating a new network would pass the quota'

success:
  phrases:
    - \b(?:success\w*|succeeded|complete[d]?|finished|passed|(?:is|are|became|now) (?:ready|healthy|available|up|active|running))\b
    - \b(?:status="?ready|NodeReady|result:\ OK|established|connected to|synced|elected|acquired lease|reached target)\b
    - \b(?:recovered|validated|drained|reloaded|check ok|issued|joined|ready to (?:serve|accept)|rolled out)\b
    - \b(?:up[ -]to[ -]date|started container)\b
  unless:
    - \b(?:not|never|un(?:able|successful\w*)|fail\w*|error|wait\w*|until|shutdown)\b
    - ^\++ \S
  examples:
    - Successfully registered node
  nearMisses:
    - Bootstrap failed to complete

# The whole job is done or the machine is up, which ends the errors of every program in the log.
done:
  phrases:
    - \bNodeReady\b|Reached target multi-user
    - Install complete!|It is now safe to remove the bootstrap|bootkube\.service complete|Uninstallation complete
  examples:
    - '"Recording event" event="NodeReady"'
    - bootkube.service complete

# A new run of the program begins.
start:
  phrases:
    - OpenShift Installer (?:v?\d|unreleased)|Consuming "?Install Config"? from
    - Scheduled restart job|scheduling restart|^-- (?:Reboot|Boot \w+) --
  examples:
    - OpenShift Installer 4.19.2
    - 'bootkube.service: Scheduled restart job, restart counter is at 4.'

# A process or a unit gave up.
death:
  phrases:
    - main process exited|failed with result|entered failed state|^(?:\[FAILED\] )?Failed to start\s
    - emergency mode|giving up|could not boot|halting|aborting|^exit status [1-9]|exiting
  examples:
    - "etcd.service: Failed with result 'exit-code'."

# What `set -x` or sudo prints is the command, not what came of it.
trace:
  phrases:
    - ^\++ \S
    - '^\s*\S+ : (?:TTY=\S+ ; )?PWD='
  examples:
    - + echo 'failed to connect'
    - 'root : PWD=/opt ; USER=root ; COMMAND=/bin/grep error'

# The line goes on to give a reason.
why:
  phrases:
    - \b(?:due to|because|please|cannot|can't|can not)\b(?:\s\S+){3}|please \w+
  examples:
    - cannot mount because the disk is gone

# The log is the installer's, so there may be no cluster yet.
installer:
  phrases:
    - OpenShift Installer|openshift-install |Waiting up to \d+\w+ .*for |Bootstrap failed to complete
    - wait(?:ing)? for (?:bootstrapping|Kubernetes API)
    - failed to (?:load|generate) asset |Consuming .* from target directory|Creating infrastructure resources
  examples:
    - 'failed to fetch Cluster: failed to generate asset "Cluster"'

# The installer collects logs, as its failure told the user to do.
gathering:
  phrases:
    - Pulling (?:debug logs from the bootstrap machine|VM console logs)
  examples:
    - Pulling debug logs from the bootstrap machine
