"""Gives the X server real keys and clicks, and asks what it holds. Starting xdotool for each would be a pause."""

import ctypes
import functools


class _Image(ctypes.Structure):
    _fields_ = [("width_height_offset_format", ctypes.c_int * 4), ("data", ctypes.c_void_p)]


class _Client(ctypes.Structure):
    _fields_ = [("base", ctypes.c_ulong), ("mask", ctypes.c_ulong)]


class _Count(ctypes.Structure):
    _fields_ = [("kind", ctypes.c_ulong), ("count", ctypes.c_uint)]


_x11 = ctypes.CDLL("libX11.so.6")
_xtest = ctypes.CDLL("libXtst.so.6")
_xres = ctypes.CDLL("libXRes.so.1")
_x11.XInternAtom.restype = ctypes.c_ulong
_x11.XOpenDisplay.restype = ctypes.c_void_p
_x11.XStringToKeysym.restype = ctypes.c_ulong
_x11.XKeysymToKeycode.restype = ctypes.c_ubyte
_x11.XGetImage.restype = ctypes.POINTER(_Image)

_NAMES = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L"}
_NOW = ctypes.c_ulong(0)
_ALL_PLANES = ctypes.c_ulong(-1)
_Z_PIXMAP = 2


@functools.cache
def _display():
    display = _x11.XOpenDisplay(None)
    if not display:
        raise OSError("no X display")
    return ctypes.c_void_p(display)


def _code(name):
    symbol = _x11.XStringToKeysym(_NAMES.get(name, name).encode())
    code = _x11.XKeysymToKeycode(_display(), ctypes.c_ulong(symbol))
    if not code:
        raise ValueError(f"no key {name}")
    return code


def _send():
    _x11.XSync(_display(), False)


def keys(*chords):
    """Presses keys by their X names, as in ctrl+n or Right."""
    for chord in chords:
        codes = [_code(name) for name in chord.split("+")]
        for code in codes:
            _xtest.XTestFakeKeyEvent(_display(), code, True, _NOW)
        for code in reversed(codes):
            _xtest.XTestFakeKeyEvent(_display(), code, False, _NOW)
    _send()


def move(x, y):
    _xtest.XTestFakeMotionEvent(_display(), -1, int(x), int(y), _NOW)
    _send()


def button(down):
    _xtest.XTestFakeButtonEvent(_display(), 1, down, _NOW)
    _send()


def click():
    button(True)
    button(False)


def pixels(box):
    """The bytes of a part of the screen, without the pointer."""
    image = _x11.XGetImage(_display(), ctypes.c_ulong(_x11.XDefaultRootWindow(_display())), *box, _ALL_PLANES, _Z_PIXMAP)
    data = ctypes.string_at(image.contents.data, 4 * box[2] * box[3])
    _x11.XDestroyImage(image)
    return data


def pixmaps():
    """How many pictures the server keeps for all its clients. Sprites are among them, and SWT does not count those."""
    pixmap = _x11.XInternAtom(_display(), b"PIXMAP", False)
    return sum(each.count for client in _listed(_xres.XResQueryClients, _Client)
               for each in _listed(_xres.XResQueryClientResources, _Count, ctypes.c_ulong(client.base)) if each.kind == pixmap)


def _listed(query, kind, *arguments):
    length, items = ctypes.c_int(), ctypes.POINTER(kind)()
    query(_display(), *arguments, ctypes.byref(length), ctypes.byref(items))
    copies = [kind.from_buffer_copy(item) for item in items[:length.value]]
    _x11.XFree(items)
    return copies


def middle(box):
    x, y, width, height = box
    return x + width // 2, y + height // 2
