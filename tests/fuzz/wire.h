#pragma once

#include <QByteArray>

/// Runs the event loop until what was sent through a pipe has been answered.
void deliverAll();

// Each says whether any line was understood.

/// The first byte chooses the game, and that of each line the guest that sends it.
bool fuzzHost(const QByteArray &input);
/// Lines from a host, read as a window reads them.
bool fuzzGuest(const QByteArray &lines);
