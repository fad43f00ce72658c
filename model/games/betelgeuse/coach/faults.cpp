#include "model/games/betelgeuse/coach/faults.h"

#include "model/base/text.h"
#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/prospects/prospect.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

/// Two ways to play one turn.
class Comparison
{
public:
    Comparison(const Sorties &played, const Sorties &better, const View &view)
        : m_view(view), m_played(operationsOf(played, view)), m_better(operationsOf(better, view)),
          m_afterPlayed(believedSky(view)), m_afterBetter(m_afterPlayed)
    {
        launchAll(m_afterPlayed, ordersOf(played));
        launchAll(m_afterBetter, ordersOf(better));
    }

    std::optional<Reason> starLeftToFall() const
    {
        for (int star = 0; star < m_view.starCount(); ++star) {
            if (m_view.stars[star].owner != m_view.toMove)
                continue;
            const auto threat = threatTo(star, m_afterPlayed);
            if (threat && !threatTo(star, m_afterBetter))
                return reason("leftToFall", star, Mark::Kind::Danger,
                              Tr::tr("It leaves star %1 likely to fall on turn %2, though it could "
                                     "be held.")
                                  .arg(star + 1)
                                  .arg(threat->turn));
        }
        return std::nullopt;
    }

    std::optional<Reason> longShot() const
    {
        constexpr double poorChance = 0.35;
        for (const Operation &operation : m_played) {
            const Operation *advised = find(m_better, operation.star);
            if (operation.purpose == Purpose::Raid && operation.chance < poorChance
                && (!advised || advised->isAfterTheStar()))
                return reason(
                    "longShot", operation.star, Mark::Kind::Danger,
                    Tr::tr("With %n ship(s), the attack on star %1 works only %2 of the time.",
                           nullptr, operation.ships)
                        .arg(operation.star + 1)
                        .arg(percentText(operation.chance)));
        }
        return std::nullopt;
    }

    std::optional<Reason> missedStar() const
    {
        for (const Operation &operation : m_better) {
            if (!operation.isAfterTheStar() || operation.purpose == Purpose::Hold
                || find(m_played, operation.star))
                continue;
            const bool isGiant = operation.star == m_view.rules.giant();
            QStringList sentences{
                (isGiant ? Tr::tr("It sends nothing to the giant, star %1, which scores its holder "
                                  "a point in every turn.")
                         : Tr::tr("It passes up star %1, and all the ships that it would build."))
                    .arg(operation.star + 1),
                Tr::tr("%n ship(s) would probably take it.", nullptr, operation.ships)};
            // A beginner who has sent everything sees no ships to take it with.
            if (const auto waste = overkill())
                sentences << waste->text;
            return reason(isGiant ? "giantIgnored" : "missedStar", operation.star,
                          Mark::Kind::Advice, sentences.join(u' '));
        }
        return std::nullopt;
    }

    std::optional<Reason> overkill() const
    {
        for (const Operation &operation : m_played) {
            const Operation *advised = find(m_better, operation.star);
            if (advised && advised->isAfterTheStar() && 2 * operation.ships >= 3 * advised->ships)
                return reason("overkill", operation.star, Mark::Kind::Danger,
                              Tr::tr("Star %2 gets %1 ships, where %3 would do.")
                                  .arg(operation.ships)
                                  .arg(operation.star + 1)
                                  .arg(advised->ships));
        }
        return std::nullopt;
    }

    /// The star at which the two turns leave the most different garrisons.
    std::optional<Reason> misplacedShips() const
    {
        int worst = 0;
        const auto excessAt = [this](int star) {
            return m_afterPlayed.stars[star].ships - m_afterBetter.stars[star].ships;
        };
        for (int star = 0; star < m_view.starCount(); ++star)
            worst = std::abs(excessAt(star)) > std::abs(excessAt(worst)) ? star : worst;
        if (excessAt(worst) > 0)
            return reason(
                "idleShips", worst, Mark::Kind::Advice,
                Tr::tr("It leaves %n ship(s) idle at star %1. They would do more at star %2.",
                       nullptr, excessAt(worst))
                    .arg(worst + 1)
                    .arg(goalOfMostFrom(worst) + 1));
        if (excessAt(worst) < 0)
            return reason("overstretched", worst, Mark::Kind::Danger,
                          Tr::tr("It sends %n ship(s) too many away from star %1. A fleet cannot "
                                 "turn back, so they are worth more there.",
                                 nullptr, -excessAt(worst))
                              .arg(worst + 1));
        return std::nullopt;
    }

private:
    static const Operation *find(const std::vector<Operation> &operations, int star)
    {
        const auto found = std::ranges::find(operations, star, &Operation::star);
        return found == operations.end() ? nullptr : &*found;
    }

    static Reason reason(const char *idea, int star, Mark::Kind kind, const QString &text)
    {
        return {idea, text, {{.kind = kind, .place = star}}};
    }

    /// In the better turn, which sends some.
    int goalOfMostFrom(int star) const
    {
        Launch largest;
        for (const Operation &operation : m_better) {
            for (const Launch &launch : ordersOf(operation.sorties))
                largest = launch.from == star && launch.ships > largest.ships ? launch : largest;
        }
        return largest.to;
    }

    std::optional<Threat> threatTo(int star, const Sky &sky) const
    {
        return Prospect(sky, m_view.rules, m_view.rallies, star, m_view.toMove).threat();
    }

    const View &m_view;
    std::vector<Operation> m_played;
    std::vector<Operation> m_better;
    Sky m_afterPlayed;
    Sky m_afterBetter;
};

} // namespace

QList<Idea> faultIdeas()
{
    return {{"leftToFall",
             Tr::tr("Leaving a star to fall"),
             Tr::tr("Before you end a turn, look at what is coming to each of your stars."),
             {"relief", "lastStand"}},
            {"longShot",
             Tr::tr("Attacking with too few"),
             Tr::tr("Wait for more ships, or land from two stars in the same turn."),
             {"pincer"}},
            {"giantIgnored",
             Tr::tr("Ignoring the giant"),
             Tr::tr("Whoever holds the giant scores in every turn."),
             {"dethrone", "hill"}},
            {"missedStar",
             Tr::tr("Passing up a star"),
             Tr::tr("A star that you take early pays for itself many times."),
             {"landGrab", "emptyNest"}},
            {"overkill",
             Tr::tr("Sending too many"),
             Tr::tr("Send enough for good odds, and use the rest on another star."),
             {"landGrab"}},
            {"idleShips",
             Tr::tr("Leaving ships idle"),
             Tr::tr("Ships far from the front do nothing. Move them up."),
             {"relief", "harvest"}},
            {"overstretched",
             Tr::tr("Emptying a star"),
             Tr::tr("A fleet cannot turn back, so keep what a rival's nearest stars could send."),
             {"lastStand", "glass"}}};
}

Reason faultOf(const Sorties &played, const Sorties &better, const View &view)
{
    const Comparison turns(played, better, view);
    for (const auto test :
         {&Comparison::starLeftToFall, &Comparison::longShot, &Comparison::missedStar,
          &Comparison::overkill, &Comparison::misplacedShips}) {
        if (const auto reason = (turns.*test)())
            return *reason;
    }
    return {.text = Tr::tr("It sends the right ships to the wrong stars.")};
}

} // namespace tf::betelgeuse
