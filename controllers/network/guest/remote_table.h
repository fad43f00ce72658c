#pragma once

#include "controllers/network/guest/guest_link.h"
#include "controllers/protocol/message_reader.h"
#include "model/match/match.h"

namespace tf {

/// A table at another host, as a window needs it: it takes the same requests as a screen, and sends
/// the same messages.
class RemoteTable : public QObject
{
    Q_OBJECT

public:
    RemoteTable(const Catalog &catalog, std::unique_ptr<GuestLink> link);

    /// Shows a position from an earlier day, until the host is reached. If the link has been told
    /// that it is the seat's turn there, the seat may act meanwhile.
    Status recall(const QJsonObject &cachedPosition);
    /// What recall() takes.
    QJsonObject cachedPosition() const;

    void handle(const Request &request);
    Backlog backlog() const { return m_link->backlog(); }
    void hangUp() { m_link->hangUp(); }
    bool hasPosition() const { return m_round.has_value(); }
    /// Whether it has handed over the finished game, and now carries only chat and a rematch.
    bool hasFinished() const { return m_hasFinished; }

signals:
    /// Comes before the first update of a game.
    void aboutToOpen();
    void sent(const tf::Message &message);
    /// The whole game, in place of the last update. It is new if none of it has been shown.
    void finished(const tf::Match &match, bool isNew);
    void actionQueued();
    void failed(const QString &cause);

private:
    void hear(const QJsonObject &line);
    void takePosition(message::Update update);
    void takePast(const Frame &frame);
    Status finish(const QJsonObject &save, bool isNew);
    void sendPresence(const std::optional<ClockReading> &clocks = {});
    void fail(const QString &cause);
    Status carryOut(const Request &request);
    Status play(const request::Play &asked);
    void lookAt(int step);
    void show(Frame frame);

    const Catalog &m_catalog;
    std::unique_ptr<GuestLink> m_link;
    MessageReader m_reader;
    std::optional<int> m_round;
    PublicSetup m_setup; ///< As last shown.
    Frame m_present;
    int m_shownStep = 0;
    bool m_isLookingBack = false;
    bool m_hasFinished = false;
    /// While the host is asked for a step: the latest that a dragged slider has come to.
    std::optional<int> m_wantedStep;
    Presence m_presence;
};

} // namespace tf
