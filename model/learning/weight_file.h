#pragma once

#include "model/base/expected.h"
#include "model/learning/network.h"

#include <QByteArray>
#include <QJsonObject>

// The .tfnet format, which docs/reference/weights.md describes.

namespace tf::learning {

/// `rules` are those that it was trained under, if it knows only one set.
QByteArray encodeNetwork(const Network &network, const QJsonObject &rules = {});

/// Refuses a file that is damaged, newer than this program, or not for this architecture.
Expected<Network> decodeNetwork(const QByteArray &bytes, const Architecture &architecture,
                                QJsonObject *rules = nullptr);

/// Reads resources/weights/GAME.tfnet, with the suffix after GAME, which is compiled into the
/// program.
Network builtInNetwork(const Architecture &architecture, const QString &suffix = {});

} // namespace tf::learning
