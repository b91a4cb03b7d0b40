"""What the checks with a real screen reader and a real input method share."""
import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

PATIENCE_SECONDS = 60
HOME = Path.home()


def check(claim, holds, evidence=""):
    if not holds:
        sys.exit(f"FAILED: {claim}\n{evidence}")
    print(f"ok: {claim}", flush=True)


def wait_for(what, find):
    end = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        if time.monotonic() > end:
            sys.exit(f"FAILED: waited in vain for {what}")
        time.sleep(0.05)
    return found


def press(*keys):
    subprocess.run(["xdotool", "key", "--delay", "60", *keys], check=True)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@contextlib.contextmanager
def running(*command, **environment):
    """Runs a program, and ends it afterwards with all that it has started."""
    with open(HOME / "output.log", "a") as log:
        process = subprocess.Popen(
            command, env=os.environ | environment, stdout=log, stderr=log, start_new_session=True)
    try:
        yield process
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextlib.contextmanager
def asobiba(launcher, name, *arguments):
    """Runs the product on a new data folder, and gives that folder."""
    data = HOME / name
    with running(launcher, *arguments, ASOBIBA_HOME=str(data)):
        yield data
    log = data / "asobiba.log"
    check("no error was logged", not log.exists(), log.exists() and log.read_text())
