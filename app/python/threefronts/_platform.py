"""What differs between operating systems."""
import os
import sys
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(path: Path) -> None:
        # Windows cannot open a folder as a file.
        file = os.open(path / "lock", os.O_CREAT | os.O_RDWR)
        msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _lock(path: Path) -> None:
        fcntl.flock(os.open(path, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)


def lock_folder(path: Path) -> bool:
    """Holds it until this process ends. False if another has it."""
    try:
        _lock(path)
    except PermissionError if sys.platform == "win32" else BlockingIOError:
        return False
    return True
