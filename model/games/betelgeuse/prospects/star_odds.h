#pragma once

#include "model/games/betelgeuse/rules/sky.h"

namespace tf::betelgeuse {

/// Every way in which one star may stand, each with its chance, as the steps of a turn change it.
class StarOdds
{
public:
    struct Case
    {
        int owner = neutral;
        int ships = 0;
        bool hasFallen = false; ///< At some time, which ended its standing order.
        double chance = 1;
        int grown = 0;
    };

    StarOdds(const Star &star, const Rules &rules);

    /// Carries out a standing order, and gives the ships that typically leave.
    int sendAllBut(int reserve);
    void produce();
    /// The fleets of one turn, in the order of their launch.
    void land(const std::vector<Fleet> &due);
    /// For a star that is sent a fleet whose size is not certain.
    void markInexact() { m_isExact = false; }

    double chanceOf(int owner) const;
    /// The likeliest owner, with the garrison that it has on average.
    Case typical() const;
    /// Whether no die has had a say.
    bool isCertain() const { return m_cases.size() == 1; }
    /// False once something was too large to work out, and was taken as average.
    bool isExact() const { return m_isExact; }

private:
    using Cases = std::vector<Case>;

    Cases afterLanding(const Cases &cases, const Fleet &fleet);
    Cases afterLandingTogether(Cases cases, const std::vector<Fleet> &due);

    Rules m_rules;
    int m_dealtProduction;
    double m_defence;
    Cases m_cases;
    bool m_isExact = true;
};

} // namespace tf::betelgeuse
