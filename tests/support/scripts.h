#pragma once

#include "model/storage/files.h"

namespace tf::test {

/// Writes a bot in Python, which every system can run, and gives the command that starts it.
inline QString scriptCommand(const QString &path, const QByteArray &script)
{
    constexpr const char *prelude = R"(
import os, sys, time
from pathlib import Path
def answer(action): print('{"action":"%s"}' % action)
def warn(text, end="\n"): print(text, end=end, file=sys.stderr)
def listen(): sys.stdin.read()
def play():
    for line in sys.stdin: answer("end")
)";
    if (!writeFile(path, prelude + script))
        qFatal("cannot write the script");
    return "python3 -Su \"" + path + '"';
}

} // namespace tf::test
