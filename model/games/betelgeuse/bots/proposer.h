#pragma once

#include "model/base/random.h"
#include "model/games/betelgeuse/bots/appraisal.h"

namespace tf::betelgeuse {

/// Thinks up changes to a plan. Each fleet that it adds has a purpose, the size that this calls
/// for, and whatever other fleets must land with it.
class Proposer
{
public:
    /// The routes must outlive it.
    Proposer(const Rules &rules, const Routes &routes);

    /// The situation must last until the next call.
    void survey(const Situation &situation);

    /// The stars that have ships and somewhere to send them.
    int sources() const { return m_sources; }
    /// Adds an operation, drops one or resizes a fleet, and keeps the sorties legal. If it finds
    /// nothing to do, it gives false and may have spoilt them.
    bool vary(Sorties &sorties, Random &random);
    /// Another planner's orders as operations, without the futile ones.
    Sorties adopt(const Orders &orders) const;
    Purpose purposeOf(const Launch &launch) const;

private:
    enum class Help { Waits, LeavesNow };

    /// A flight that may be worth making.
    struct Flight
    {
        int from = 0;
        int to = 0;
        float promise = 0;
        float weight = 0; ///< Falls each time that it is tried.
    };

    void listFlightsFrom(int from);
    float promiseOf(int from, int to) const;
    Flight drawFlight(Random &random);
    bool addOperation(Sorties &sorties, Random &random);
    void callForHelp(Sorties &sorties, const Sortie &first, int missing, Help help) const;
    bool resize(Sorties &sorties, Random &random) const;
    static void add(Sorties &sorties, const Sortie &sortie);
    int unsentAt(int star, const Sorties &sorties) const;
    int spareAt(int star, const Sorties &sorties) const;
    int landingOf(const Sortie &sortie) const;
    int shipsLanding(int star, int turns, const Sorties &sorties) const;
    void settlePurposes(Sorties &sorties) const;

    Rules m_rules;
    const Routes &m_routes;
    Appraisal m_appraisal;
    const Situation *m_situation = nullptr;
    int m_sources = 0;
    float m_production = 1; ///< Of a typical star.
    float m_totalWeight = 0;
    std::vector<Flight> m_flights;
};

} // namespace tf::betelgeuse
