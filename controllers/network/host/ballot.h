#pragma once

#include "controllers/network/host/guest_list.h"
#include "controllers/network/host/referee.h"
#include "controllers/network/wire/company.h"

namespace tf {

/// The one offer that may be open at a time, and who has yet to agree to it. Those who share the
/// host's screen answer as one.
class Ballot
{
public:
    Ballot(const Referee &referee, const GuestList &list) : m_referee(referee), m_list(list) {}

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
    void countVote(int seat);

    const Referee &m_referee;
    const GuestList &m_list;
    std::optional<Offer> m_offer;
    Moment m_moment;
    QSet<int> m_haveAsked; ///< In that moment. Nobody may nag.
};

} // namespace tf
