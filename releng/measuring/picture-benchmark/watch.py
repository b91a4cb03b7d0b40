"""Opens a folder of photos in the product, and reads the peak of its resident memory once all are stored.

Usage: watch.py LAUNCHER WORK_FOLDER COUNT
"""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

MAX_MEGABYTES = 350
# The import has stalled if no photo is stored for this long.
PATIENCE_SECONDS = 120
# The window shows the last cards after the last photo is stored.
SETTLE_SECONDS = 5


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) / 1024


def wait_for_photos(product, media, count):
    stored, last_change = 0, time.monotonic()
    while stored < count:
        time.sleep(0.5)
        now = len(list(media.glob("[0-9a-f]*")))
        if now > stored:
            stored, last_change = now, time.monotonic()
        if product.poll() is not None or time.monotonic() - last_change > PATIENCE_SECONDS:
            sys.exit(f"The import stopped after {stored} of {count} photos.")


def main(launcher, work, count):
    environment = dict(os.environ, ASOBIBA_HOME=f"{work}/home")
    environment.pop("ASOBIBA_JAVA_OPTS", None)
    start = time.monotonic()
    product = subprocess.Popen([launcher, f"{work}/photos"], env=environment)
    try:
        wait_for_photos(product, Path(work, "home/plugin-data/concentration/decks/media"), int(count))
        print(f"import: {count} photos in {time.monotonic() - start:.0f} s from the start of the process")
        time.sleep(SETTLE_SECONDS)
        peak = peak_megabytes(product)
    finally:
        product.terminate()
        product.wait()
    print(f"resident memory: at most {peak:.0f} MB")
    if peak > MAX_MEGABYTES:
        sys.exit(f"That is over {MAX_MEGABYTES} MB.")


main(*sys.argv[1:])
