"""Runs `TIMEOUT COMMAND...`, and prints its seconds and peak megabytes, or nothing past the limit.

It is a process of its own because a child inherits the peak memory of its parent.
"""

import os
import signal
import subprocess
import sys
import time


def main() -> None:
    timeout, *command = sys.argv[1:]
    start = time.perf_counter()
    # torch-mlir-opt is a wrapper around a binary, so the whole group must be ended.
    process = subprocess.Popen(command, stdout=sys.stderr, start_new_session=True)
    for number in (signal.SIGALRM, signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: os.killpg(process.pid, signal.SIGKILL))
    signal.setitimer(signal.ITIMER_REAL, float(timeout))
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status == 0:
        print(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)
    elif seconds < float(timeout):
        sys.exit(f"{' '.join(command)} failed with status {os.waitstatus_to_exitcode(status)}")


if __name__ == "__main__":
    main()
