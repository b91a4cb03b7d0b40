"""Waits for the product to begin a write, by Linux's inotify. Polling would miss it, and take the core that it needs."""

import ctypes
import os
import re
import select
import struct
import time

import saved
from window import Failure

_libc = ctypes.CDLL(None, use_errno=True)
_MOVED_FROM, _MOVED_TO, _CREATE = 0x40, 0x80, 0x100
_EVENT = struct.Struct("iIII")


class Writes:
    """Watches the folders that a data folder has now."""

    def __init__(self, home):
        self._events = _libc.inotify_init1(os.O_CLOEXEC)
        if self._events < 0:
            raise OSError(ctypes.get_errno(), "inotify")
        for folder in [home, *(entry for entry in saved.stored(home) if entry.is_dir())]:
            _libc.inotify_add_watch(self._events, bytes(folder), _MOVED_FROM | _MOVED_TO | _CREATE)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        os.close(self._events)

    def await_name(self, pattern, patience):
        """Returns when a file or folder is made or renamed whose name begins as the regular expression says."""
        deadline = time.monotonic() + patience
        while select.select([self._events], [], [], max(0, deadline - time.monotonic()))[0]:
            data = os.read(self._events, 65536)
            while data:
                end = _EVENT.size + _EVENT.unpack_from(data)[3]
                if re.match(pattern, data[_EVENT.size:end].rstrip(b"\0").decode()):
                    return
                data = data[end:]
        raise Failure(f"waited in vain for a write of {pattern}")
