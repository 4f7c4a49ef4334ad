#!/bin/sh
# Written by handoff-guard init. The next line runs the guard, and then any hook that was here before, which
# is now in ../hooks.own. Lines of your own can follow it.
. "${0%[/\\]*}/../handoff-guard/hook.sh"
