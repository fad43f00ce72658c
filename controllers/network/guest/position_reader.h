#pragma once

#include "controllers/client/messages.h"
#include "model/core/game.h"

namespace tf {

/// Turns a host's events into a window's updates, trusting nothing in them.
class PositionReader
{
public:
    explicit PositionReader(const Catalog &catalog) : m_catalog(catalog) {}

    /// For "position", "past" and the clocks of "company". A refusal changes nothing.
    Expected<message::Update> read(const QJsonObject &event);
    /// Its game is null until a position has been read.
    const PublicSetup &setup() const { return m_setup; }

private:
    Status weighHistory(const QJsonObject &history);
    Status checkSteps(const message::Update &update) const;

    const Catalog &m_catalog;
    PublicSetup m_setup;
    int m_stepCount = 0;
    qint64 m_historyWeight = 0;
};

} // namespace tf
