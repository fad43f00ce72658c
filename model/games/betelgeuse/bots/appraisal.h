#pragma once

#include "model/games/betelgeuse/bots/forecast.h"
#include "model/games/betelgeuse/bots/plan.h"
#include "model/games/betelgeuse/bots/situation.h"
#include "model/games/betelgeuse/evaluation/routes.h"

namespace tf::betelgeuse {

/// What each star can spare and what it needs, if no more is launched.
class Appraisal
{
public:
    /// How much to insure against.
    struct Caution
    {
        double deviations = 0; ///< Of the losses in battle.
        double cover = 0;      ///< The share of the rivals' ships within reach that may come.
    };

    /// The routes must outlive it.
    Appraisal(const Rules &rules, const Routes &routes);

    /// The situation must last until the next call.
    void appraise(const Situation &situation);

    /// A fleet that lands later than so many turns from now lands too late.
    int horizon() const { return m_horizon; }
    const Forecast &forecast() const { return m_forecast; }
    /// What can leave one of the seat's stars without losing it to the fleets in flight.
    int surplus(int star) const { return m_stars[star].surplus; }
    /// How near a star is to those that are worth fighting for.
    float frontage(int star) const { return m_stars[star].frontage; }
    bool isAttacked(int star) const { return m_stars[star].firstAttack >= 0; }
    /// Of a fleet that lands in so many turns, if it is large enough.
    Purpose purposeOf(int star, int turns) const;
    /// The ships that must land in so many turns for the seat to have the star and keep it.
    int shipsNeeded(int star, int turns, Caution caution) const;
    /// The ships with which an attack has about one chance in ten.
    int fewestToTry(int star, int turns) const;

private:
    struct Outlook
    {
        int surplus = 0;
        float frontage = 0;
        int firstAttack = -1; ///< The turns until a rival's fleet lands, if one will.
    };

    void findFrontage(int star);
    bool isOwnOnLanding(int star, int turns) const;
    double laterLosses(int star, int turns) const;
    int rivalShipsWithin(int star, int turns) const;

    Rules m_rules;
    const Routes &m_routes;
    const Situation *m_situation = nullptr;
    int m_horizon = 0;
    Forecast m_forecast;
    std::vector<Outlook> m_stars;
};

} // namespace tf::betelgeuse
