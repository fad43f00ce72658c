#pragma once

#include "controllers/protocol/message_json.h"

namespace tf {

/// Turns a host's lines into a window's messages, trusting nothing in them.
class MessageReader
{
public:
    explicit MessageReader(const Catalog &catalog) : m_catalog(catalog) {}

    /// Nothing for a line that a window has no use for. An error changes nothing.
    Expected<std::optional<Message>> read(const QJsonObject &line);
    /// The same for what updateJson() has written.
    Expected<message::Update> readUpdate(const QJsonObject &parts);

    /// Its game is null until a position has been read.
    const PublicSetup &setup() const { return m_setup; }

private:
    using Result = Expected<std::optional<Message>>;

    Result readPosition(const QJsonObject &line, const PositionHeader &header);
    Result readPast(const QJsonObject &line);
    Result readPresence(const QJsonObject &line, const Presence &presence);
    Status weighHistory(const QJsonObject &history);
    Status checkSteps(const message::Update &update) const;

    const Catalog &m_catalog;
    PublicSetup m_setup;
    int m_stepCount = 0;
    qint64 m_historyWeight = 0;
};

} // namespace tf
