#pragma once

#include "controllers/client/presence.h"
#include "model/base/expected.h"

#include <QSet>

namespace tf {

class Player;
class Table;

/// The one offer that may be open at a time, and who has yet to agree to it. Those who share the
/// host's screen answer as one.
class Ballot
{
public:
    explicit Ballot(const Table &table) : m_table(table) {}

    const std::optional<Offer> &offer() const { return m_offer; }
    /// Offering what is already on offer accepts it.
    Status propose(int seat, Proposal what);
    Status answer(int seat, bool accepts);
    /// Withdraws a takeback once play has moved on.
    void follow();
    void withdraw();
    /// The offer, once nobody is left to ask.
    std::optional<Offer> takeIfAgreed();

private:
    using Moment = std::pair<int, std::optional<int>>;

    /// The turn and, unless all move at once, the seat to move: what every seat knows.
    Moment moment() const;
    const Player &playerIn(int seat) const;
    void countVote(int seat);

    const Table &m_table;
    std::optional<Offer> m_offer;
    Moment m_moment;
    QSet<int> m_haveAsked; ///< In that moment. Nobody may nag.
};

} // namespace tf
