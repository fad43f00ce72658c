import json
import subprocess
from pathlib import Path

import pytest


@pytest.fixture
def docs():
    return Path(__file__).parents[2] / "docs"


@pytest.fixture
def cli():
    """Runs threefronts-cli, and gives what it printed."""
    def run(*arguments, code=0, stdin=None):
        done = subprocess.run(["threefronts-cli", *map(str, arguments)],
                              input=stdin, capture_output=True, text=True)
        assert done.returncode == code, done.stderr
        return done
    return run


@pytest.fixture
def report(cli):
    """Runs a match or a tournament, and gives its JSON."""
    return lambda *arguments: json.loads(cli(*arguments, "--json").stdout)
