#pragma once

#include <QByteArray>

// Each says whether any line was understood.

/// The first byte of each line chooses who sends it: an organiser, a window, a bot, or someone who
/// has yet to enter. An empty line lets a minute pass.
bool fuzzClub(const QByteArray &input);
/// Lines from a club, read as a window reads them, with table 1 open.
bool fuzzMember(const QByteArray &lines);
