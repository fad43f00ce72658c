#pragma once

#include "model/core/expected.h"
#include "model/learning/network.h"

#include <QByteArray>

// The .tfnet format, which docs/bots.md describes.

namespace tf::learning {

QByteArray encodeNetwork(const Network &network);

/// Refuses a file that is damaged, newer than this program, or not for this architecture.
Expected<Network> decodeNetwork(const QByteArray &bytes, const Architecture &architecture);

/// Reads resources/weights/GAME.tfnet, which is compiled into the program.
Network builtInNetwork(const Architecture &architecture);

} // namespace tf::learning
