"""Opens a folder of photos in the product, and times the import from outside.

Usage: watch.py LAUNCHER WORK_FOLDER COUNT

The dialog's status is read through the accessibility bus. The UI thread serves those
questions, so the time that each takes is how long the window keeps a player waiting.
"""

import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

import pyatspi

STATUS = re.compile(r"Looking for|Reading pictures|.* ready|No picture")
PATIENCE_SECONDS = 3600


def find_status():
    for application in filter(None, pyatspi.Registry.getDesktop(0)):
        for window in filter(None, application):
            if window.name.strip() == "New deck of pictures":
                return pyatspi.findDescendant(window, lambda widget: STATUS.match(widget.name or ""))
    return None


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def pause(product, deadline):
    time.sleep(0.05)
    if product.poll() is not None or time.monotonic() > deadline:
        sys.exit("The import did not finish.")


def watch(product, count):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (status := find_status()) is None:
        pause(product, deadline)
    text = status.queryText()
    start, cpu_before, waits, words = time.monotonic(), cpu_seconds(product), [], "Looking"
    while words.startswith(("Looking", "Reading")):
        pause(product, deadline)
        asked = time.monotonic()
        words = text.getText(0, -1)
        waits.append(1000 * (time.monotonic() - asked))
    if words != f"{count} pictures are ready.":
        sys.exit(f"The import ended with: {words}")
    print(f"import: {time.monotonic() - start:.1f} s, {cpu_seconds(product) - cpu_before:.1f} s of CPU")
    print(
        f"window: answered {len(waits)} questions, median {statistics.median(waits):.1f} ms,"
        f" 99th percentile {sorted(waits)[len(waits) * 99 // 100]:.0f} ms, longest {max(waits):.0f} ms"
    )


def main(launcher, work, count):
    gc_log = Path(work, "gc.log")
    environment = dict(os.environ, ASOBIBA_HOME=f"{work}/home", ASOBIBA_JAVA_OPTS=f"-Xmx256m -Xlog:gc:file={gc_log}")
    environment.pop("NO_AT_BRIDGE", None)
    # A slow answer is to be measured, not given up on.
    pyatspi.setTimeout(60_000, 60_000)
    product = subprocess.Popen([launcher, f"{work}/photos"], env=environment)
    try:
        watch(product, count)
    finally:
        product.terminate()
        product.wait()
    before = [int(size) for size in re.findall(r"(\d+)M->", gc_log.read_text())]
    print(f"heap: at most {max(before)} MB in use, of 256 MB")


main(*sys.argv[1:])
