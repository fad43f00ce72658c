#pragma once

#include "controllers/network/wire/invite.h"

#include <QCommandLineParser>

#include <optional>

namespace tf {

/// Adds --listen and --address.
void addListenOptions(QCommandLineParser &parser);
/// Nothing if it is not given.
Expected<std::optional<Endpoint>> listeningFrom(const QCommandLineParser &parser,
                                                quint16 fallbackPort);
/// The same. With no port given, its port is 0.
Expected<std::optional<Endpoint>> addressFrom(const QCommandLineParser &parser);

} // namespace tf
