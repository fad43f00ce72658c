#include "model/games/betelgeuse/coach/operations.h"

#include "model/base/text.h"
#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/prospects/prospect.h"
#include "model/games/betelgeuse/rules/notation.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

/// QLocale would join them in the system's language, which need not be that of the words.
QString joined(const QStringList &items)
{
    return items.size() < 2
               ? items.value(0)
               : Tr::tr("%1 and %2").arg(items.first(items.size() - 1).join(", "), items.last());
}

/// With the fleets that wait as if they had left already, on a slower course.
Sky skyAfter(const Sorties &sorties, const View &view)
{
    Sky sky = believedSky(view);
    for (const auto &[launch, purpose, delay] : sorties) {
        const int ships = sky.stars[launch.from].ships;
        sky.fleets.push_back({view.toMove, launch.from, launch.to, launch.ships, sky.turn,
                              sky.turn + delay + sky.travelTime(launch.from, launch.to)});
        sky.stars[launch.from].ships = std::max(0, ships - launch.ships);
    }
    return sky;
}

void weigh(Operation &operation, const Sky &sky, const View &view)
{
    constexpr double likely = 0.5;
    const Prospect prospect(sky, view.rules, view.rallies, operation.star, view.toMove,
                            operation.landing);
    operation.chance = prospect.after(prospect.lastTurn()).chance;
    const bool isOwn = view.stars[operation.star].owner == view.toMove;
    if (isOwn || operation.purpose == Purpose::Regroup)
        return;
    if (operation.chance < likely)
        operation.purpose = view.stars[operation.star].isInSight() ? Purpose::Raid : Purpose::Scout;
    else if (!operation.isAfterTheStar() || operation.purpose == Purpose::Hold)
        operation.purpose = Purpose::Take;
}

/// Rounding must not promise what a battle can still deny.
QString promiseOf(double chance)
{
    return percentText(chance < 1 ? std::min(chance, 0.99) : 1);
}

QString oddsOf(const Operation &operation, const View &view)
{
    const QString percent = promiseOf(operation.chance);
    return view.stars[operation.star].isInSight() ? percent : Tr::tr("about %1").arg(percent);
}

QString nameOfGoal(const Operation &operation, const View &view)
{
    return operation.star == view.rules.giant() ? Tr::tr("the giant")
                                                : Tr::tr("star %1").arg(operation.star + 1);
}

/// A few words, which join up with those of the others.
QString gistOf(const Operation &operation, const View &view)
{
    const QString goal = nameOfGoal(operation, view);
    const QString odds = oddsOf(operation, view);
    switch (operation.purpose) {
    case Purpose::Take:
        return Tr::tr("take %1 (%2)").arg(goal, odds);
    case Purpose::Snipe:
        return Tr::tr("snipe %1 just after a rival takes it (%2)").arg(goal, odds);
    case Purpose::Retake:
        return Tr::tr("win %1 back (%2)").arg(goal, odds);
    case Purpose::Hold:
        return Tr::tr("hold %1 (%2)").arg(goal, odds);
    case Purpose::Scout:
        return Tr::tr("scout %1").arg(goal);
    case Purpose::Raid:
        return view.stars[operation.star].owner == neutral
                   ? Tr::tr("soften %1 up for a later fleet").arg(goal)
                   : Tr::tr("feint at %1").arg(goal);
    case Purpose::Regroup:
        break;
    }
    return Tr::tr("gather ships at %1").arg(goal);
}

QString storyOf(const Operation &operation, const View &view)
{
    QStringList fleets;
    for (const auto &[launch, purpose, delay] : operation.sorties) {
        const QString fleet = Tr::tr("%1 from star %2").arg(launch.ships).arg(launch.from + 1);
        fleets << (delay > 0 ? Tr::tr("%1 on turn %2").arg(fleet).arg(view.turn + delay) : fleet);
    }
    QString story = Tr::tr("%1: send %2, to land by turn %3.")
                        .arg(gistOf(operation, view), joined(fleets))
                        .arg(operation.landing);
    if (operation.purpose != Purpose::Raid)
        return story;
    return Tr::tr("%1 It is not meant to take the star as things stand (%2).")
        .arg(story, oddsOf(operation, view));
}

bool isFeint(const Operation &operation, const View &view)
{
    return operation.purpose == Purpose::Raid && view.stars[operation.star].owner != neutral;
}

QString reasonToWait(const View &view)
{
    const int cycle = view.rules.productionCycle;
    const int harvest = (view.turn + cycle - 1) / cycle * cycle;
    return harvest > view.rules.turnLimit
               ? Tr::tr("no launch pays before the game ends")
               : Tr::tr("no launch pays now; the stars produce on turn %1").arg(harvest);
}

QString summaryOf(const std::vector<Operation> &operations, const View &view)
{
    constexpr qsizetype mostNamed = 4;
    QStringList gists;
    double chance = 1;
    int stakes = 0;
    for (const Operation &operation : operations) {
        // An attack that will probably fail would look like an error if its purpose went unsaid.
        const bool needsExcuse =
            !operation.isAfterTheStar() && operation.purpose != Purpose::Regroup;
        if (gists.size() < mostNamed || needsExcuse)
            gists << gistOf(operation, view);
        chance *= operation.isAfterTheStar() ? operation.chance : 1;
        stakes += operation.isAfterTheStar() ? 1 : 0;
    }
    if (const qsizetype others = std::ssize(operations) - gists.size(); others > 0)
        gists << Tr::tr("send to %n more star(s)", nullptr, int(others));
    QStringList clauses{joined(gists)};
    if (stakes > 1)
        clauses << Tr::tr("all of it works %1 of the time").arg(promiseOf(chance));
    if (std::ranges::any_of(operations, [&](const Operation &each) { return isFeint(each, view); }))
        clauses << Tr::tr("a feint ties a garrison down, or takes the star if it leaves");
    return clauses.join("; ");
}

} // namespace

std::vector<Operation> operationsOf(const Sorties &sorties, const View &view)
{
    const Sky sky = skyAfter(sorties, view);
    std::vector<Operation> operations;
    for (const Sortie &sortie : sorties) {
        const auto &[from, to, ships] = sortie.launch;
        auto operation = std::ranges::find(operations, to, &Operation::star);
        if (operation == operations.end())
            operation = operations.insert(operation, {to, sortie.purpose});
        operation->sorties.push_back(sortie);
        operation->ships += ships;
        operation->landing = std::clamp(view.turn + sortie.delay + sky.travelTime(from, to),
                                        operation->landing, view.rules.turnLimit);
    }
    for (Operation &operation : operations)
        weigh(operation, sky, view);
    std::ranges::stable_sort(operations, std::greater(), [](const Operation &operation) {
        return std::pair(operation.purpose != Purpose::Regroup, operation.ships);
    });
    return operations;
}

Hint hintOf(const Sorties &sorties, const View &view)
{
    Hint hint;
    for (const Launch &launch : ordersOf(sorties))
        hint.line << actionText(launch);
    hint.line << actionText(End{});
    hint.action = hint.line.first();
    const std::vector<Operation> operations = operationsOf(sorties, view);
    hint.reason = operations.empty() ? reasonToWait(view) : summaryOf(operations, view);
    for (const Operation &operation : operations) {
        hint.parts << storyOf(operation, view);
        for (const auto &[launch, purpose, delay] : operation.sorties) {
            hint.marks << arrowOf(launch);
            if (delay > 0)
                hint.marks.last().label =
                    Tr::tr("%1 on turn %2").arg(launch.ships).arg(view.turn + delay);
        }
    }
    return hint;
}

Mark arrowOf(const Launch &launch)
{
    return {.place = launch.to, .from = launch.from, .label = Tr::tr("Send %1").arg(launch.ships)};
}

} // namespace tf::betelgeuse
