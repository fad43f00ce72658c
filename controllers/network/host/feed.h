#pragma once

#include "controllers/network/host/referee.h"
#include "model/match/perspective.h"

namespace tf {

/// Words a hosted game for one seat, or for the watchers. Nothing in its lines, nor their number,
/// depends on the seed or on another seat's secrets until the game is over.
class Feed
{
public:
    /// The round tells this game from the rematches before it.
    Feed(const Referee &referee, std::optional<int> seat, int round);

    /// Whatever the viewer has yet to learn.
    std::optional<message::Update> news();
    /// That news as the event "position".
    QJsonObject position(message::Update update) const;
    /// The position with the whole history, for a guest that has just joined.
    QJsonObject catchUp() const;
    Expected<QJsonObject> past(int step) const;

private:
    /// What decides whether there is news, besides the history.
    struct Standing
    {
        qint64 count = 0;
        bool mayAct = false;
        bool hasBegun = false;
        std::optional<int> toMove;
        QList<Seat> seats;

        bool operator==(const Standing &) const = default;
    };

    Standing standing() const;
    std::vector<HistoryEntry> waitingOrders() const;
    Frame present(Frame::Cause cause) const;
    PublicSetup setup() const;
    int presentStep() const;
    const Match &match() const { return m_referee.match(); }

    const Referee &m_referee;
    std::optional<int> m_seat;
    int m_round;
    Perspective m_perspective;
    // As of the last news.
    qint64 m_stage;
    Standing m_standing;
    int m_waitingCount;
    int m_step;
};

} // namespace tf
