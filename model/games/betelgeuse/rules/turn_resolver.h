#pragma once

#include "model/games/betelgeuse/rules/event.h"
#include "model/games/betelgeuse/rules/state.h"

namespace tf::betelgeuse {

/// Carries out one legal action or resignation, and tells what it caused.
class TurnResolver
{
public:
    explicit TurnResolver(State &state) : m_state(state), m_sky(state.sky) {}

    std::vector<Event> apply(const Action &action);
    std::vector<Event> resign(int seat);

private:
    void carryOut(const Launch &launch);
    void carryOut(const Rally &rally);
    void carryOut(const Cancel &cancel);
    void carryOut(End);

    void passToNextSeat();
    void finishTurn();
    void revealOrders();
    void record(const Battle &battle);
    void noteSighting(int seat, int star, bool knowsProduction);
    void announceConquests(const std::vector<Star> &before, int turn);
    void dropBeatenSeats();
    void tell(decltype(Event::news) news) { m_events.push_back({news, m_state.rules.fog}); }
    void tellOrder(decltype(Event::news) news);

    State &m_state;
    Sky &m_sky;
    std::vector<Event> m_events;
};

/// Gives the orders of the seat to move and ends its turn, with nobody listening.
void playTurn(State &state, const Orders &orders);

} // namespace tf::betelgeuse
