"""A program that runs a command in its own console, and reports as JSON what the screen shows.

Its argument is JSON: the command, and steps. A step waits for some text on the screen, or for some
seconds, and then types text, or presses Ctrl-C if that is null.
"""

import ctypes
import io
import json
import msvcrt
import signal
import struct
import subprocess
import sys
import time
from ctypes import wintypes

CELLS, KEY_EVENT, PATIENCE = 80 * 25, 1, 30
kernel = ctypes.WinDLL("kernel32")


def device(name):
    return io.FileIO(name, "r+")


def handle(file):
    return wintypes.HANDLE(msvcrt.get_osfhandle(file.fileno()))


def shown(screen):
    text, count = ctypes.create_unicode_buffer(CELLS + 1), wintypes.DWORD()
    assert kernel.ReadConsoleOutputCharacterW(handle(screen), text, CELLS, 0, ctypes.byref(count))
    return text.value


def mode(screen):
    kernel.GetConsoleMode(handle(screen), ctypes.byref(found := wintypes.DWORD()))
    return found.value


def press(keyboard, text):
    for character in text:
        key = 13 if character == "\r" else 0
        event = struct.pack("HxxiHHHHI", KEY_EVENT, True, 1, key, 0, ord(character), 0)
        assert kernel.WriteConsoleInputW(handle(keyboard), event, 1, ctypes.byref(wintypes.DWORD()))


def wait_for(screen, sign):
    if not isinstance(sign, str):
        return time.sleep(sign)
    end = time.monotonic() + PATIENCE
    while sign not in shown(screen):
        assert time.monotonic() < end, ascii(shown(screen).split())
        time.sleep(0.05)


def main(command, steps):
    kernel.SetConsoleCtrlHandler(None, False)  # the tests may have been started to ignore Ctrl-C
    signal.signal(signal.SIGINT, lambda *_: None)
    with device("CONOUT$") as screen, device("CONIN$") as keyboard:
        process = subprocess.Popen(command, stdin=keyboard, stdout=screen, stderr=screen)
        try:
            for sign, text in steps:
                wait_for(screen, sign)
                kernel.GenerateConsoleCtrlEvent(0, 0) if text is None else press(keyboard, text)
            code = process.wait(PATIENCE)
        finally:
            process.kill()
        print(json.dumps({"code": code, "screen": shown(screen), "mode": mode(screen)}))


if __name__ == "__main__":
    main(*json.loads(sys.argv[1]))
