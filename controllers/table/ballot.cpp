#include "controllers/table/ballot.h"

#include "controllers/table/table.h"
#include "model/base/text.h"

namespace tf {

Status Ballot::propose(int seat, Proposal what)
{
    if (m_offer && m_offer->what == Proposal::Rematch && what == Proposal::Rematch
        && m_offer->awaited.contains(seat))
        return answer(seat, true);
    const Match &match = *m_table.match();
    if (m_offer)
        return Error{Tr::tr("an offer is waiting for its answer")};
    if (what == Proposal::Rematch && match.toMove())
        return Error{Tr::tr("a rematch can be offered once this game is over")};
    if (what == Proposal::Takeback && !m_table.turns().takebackOf(seat))
        return Error{Tr::tr("you have nothing that can be taken back")};
    if (m_haveAsked.contains(seat))
        return Error{Tr::tr("that offer has been declined")};
    m_haveAsked << seat;
    m_offer = Offer{what, seat};
    for (int other = 0; other < match.seatCount(); ++other) {
        if (!playerIn(other).isAutomatic() && (what == Proposal::Rematch || match.isIn(other)))
            m_offer->awaited << other;
    }
    countVote(seat);
    if (what == Proposal::Takeback
        && (m_offer->awaited.isEmpty() || !match.setup().programs().isEmpty())) {
        withdraw();
        return Error{
            Tr::tr("a takeback needs people to agree to it, which bots and programs cannot")};
    }
    return {};
}

Status Ballot::answer(int seat, bool accepts)
{
    if (!m_offer || !m_offer->awaited.contains(seat))
        return Error{Tr::tr("no offer is waiting for your answer")};
    if (accepts)
        countVote(seat);
    else
        m_offer.reset();
    return {};
}

void Ballot::follow()
{
    if (std::exchange(m_moment, moment()) != m_moment) {
        m_offer.reset();
        m_haveAsked.clear();
    }
    if (m_offer)
        m_offer->awaited.removeIf([this](int seat) { return playerIn(seat).isAutomatic(); });
}

void Ballot::withdraw()
{
    m_haveAsked.remove(m_offer->seat);
    m_offer.reset();
}

std::optional<Offer> Ballot::takeIfAgreed()
{
    if (!m_offer || !m_offer->awaited.isEmpty())
        return std::nullopt;
    m_haveAsked.clear();
    return std::exchange(m_offer, std::nullopt);
}

Ballot::Moment Ballot::moment() const
{
    const Match &match = *m_table.match();
    return {match.turn(), match.toMove() && match.setup().isSimultaneous() ? 0 : match.toMove()};
}

const Player &Ballot::playerIn(int seat) const
{
    return m_table.match()->setup().seats[seat].player;
}

void Ballot::countVote(int seat)
{
    m_offer->awaited.removeIf([&](int other) {
        return other == seat || (playerIn(seat).isHuman() && playerIn(other).isHuman());
    });
}

} // namespace tf
