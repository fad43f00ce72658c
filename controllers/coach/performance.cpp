#include "controllers/coach/performance.h"

#include "model/base/portable_math.h"
#include "model/base/text.h"

#include <cmath>
#include <numeric>

namespace tf {
namespace {

/// What a blunder would cost here, as a share of what it costs in an even game. A blunder cuts the
/// odds by a fixed factor, so it costs a leader more points than a seat that is as far behind, and
/// next to none in a decided game.
double stakeAt(double chance)
{
    constexpr double least = 0.02;
    constexpr double cut = (0.5 - blunderLoss) / (0.5 + blunderLoss);
    const double after = cut * chance / (cut * chance + 1 - chance);
    return std::isnan(chance) ? 1 : std::max(least, (chance - after) / blunderLoss);
}

/// A fault that the chances hardly show still counts as the least of its grade.
double chargedLoss(const Judgement &judgement)
{
    constexpr std::array least{0.0, 0.0, blunderLoss / 4, blunderLoss / 2, blunderLoss};
    return std::max(judgement.loss, least.at(std::size_t(judgement.grade)));
}

} // namespace

Performance Performance::of(const Game &game, int seat, const QList<ReviewedAction> &actions)
{
    Performance performance;
    double charged = 0;
    double stakes = 0;
    double chance = NAN;
    for (const ReviewedAction &action : actions) {
        const double before = std::exchange(chance, action.gauges.value(0).values.value(seat, NAN));
        if (!action.luck.isEmpty())
            performance.luck = performance.luck.value_or(0) + action.luck[seat];
        if (action.seat != seat || !action.judgement || action.isGradedElsewhere())
            continue;
        const Judgement &judgement = *action.judgement;
        ++performance.grades.at(std::size_t(judgement.grade));
        performance.loss += judgement.loss;
        if (!action.isChoice)
            continue;
        charged += chargedLoss(judgement);
        // A shot is judged by its odds of a hit, which matter however the game stands.
        stakes += game.hasChosenSecrets ? 1 : stakeAt(judgement.before.value(seat, before));
    }
    constexpr double halvingLoss = 0.1;
    if (stakes > 0)
        performance.accuracy = portable::pow(2, -charged / stakes / halvingLoss);
    return performance;
}

int Performance::decisions() const
{
    return std::accumulate(grades.begin(), grades.end(), 0);
}

QString Performance::text(const Coach &coach) const
{
    const auto count = [this](Grade grade) { return grades.at(std::size_t(grade)); };
    QStringList parts;
    if (decisions() > 0) {
        parts << Tr::tr("Accuracy %5: %1, %2 and %3 in %4.")
                     .arg(Tr::tr("%n blunder(s)", nullptr, count(Grade::Blunder)),
                          Tr::tr("%n mistake(s)", nullptr, count(Grade::Mistake)),
                          Tr::tr("%n inaccuracy(s)", nullptr, count(Grade::Inaccuracy)),
                          Tr::tr("%n decision(s)", nullptr, decisions()), percentText(accuracy));
    }
    if (luck)
        parts << Tr::tr("Luck: %1.").arg(coach.luckText(*luck));
    return parts.join(u' ');
}

} // namespace tf
