#pragma once

#include "model/games/battleship/bots/hunt.h"

namespace tf::battleship {

/// What a rival's past fleets say of the next. Several theories each predict a fleet from those
/// before it, and are trusted as far as they were right. Any may be dropped at any game, so a habit
/// that was only bait costs little.
class HidingHabits
{
public:
    /// Takes the fleets oldest first.
    HidingHabits(const Rules &rules, std::span<const Layout> fleets);

    /// The wrecks found so far in this game are evidence too.
    Belief beliefGiven(const Layout &wrecks) const;

private:
    using Weights = std::vector<double>;

    /// The chances of some theories, which the rival may switch between.
    struct Trust
    {
        Weights chances;

        void weigh(const Weights &likelihoods);
        void allowForChange(std::span<const double> usual);
    };

    /// A way to sort places into kinds, and how often the rival has lately used each.
    struct Habit
    {
        double fading = 1;              ///< What is left of a count after a game.
        double doubt = 1;               ///< In games.
        std::vector<std::size_t> kinds; ///< Of each place.
        Weights usual;                  ///< Of each kind, in one game.
        Weights seen;
        double games = 0;
    };

    template <class KindOf>
    Habit habitBy(double fading, double doubt, KindOf kindOf) const;
    std::size_t indexOf(const Ship &ship) const;
    /// Of the places of that length.
    std::pair<std::size_t, std::size_t> rangeOf(int length) const;
    Weights withMeanOfOne(Weights weights) const;
    void judge(const Layout &fleet);
    void count(const Layout &fleet);
    void predict();

    Rules m_rules;
    std::vector<Ship> m_places;
    Prior m_equilibrium;
    std::vector<Habit> m_habits;
    std::vector<Weights> m_theories; ///< Each has a weight for each place, with a mean of 1.
    Trust m_trustInPlaces;
    Trust m_trustInContacts;
};

} // namespace tf::battleship
