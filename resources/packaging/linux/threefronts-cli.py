#!python
"""Runs the threefronts-cli that the wheel carries."""
import os
import sys
from importlib.metadata import distribution

program = str(distribution("threefronts").locate_file(
    "threefronts/bin/threefronts-cli"))
os.execv(program, [program, *sys.argv[1:]])
