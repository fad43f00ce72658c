#include "controllers/server/ladder.h"

#include "model/base/text.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <limits>

using namespace std::chrono_literals;

namespace tf::club {

Status Ladder::join(const Member &member, const JoinLadder &asked)
{
    if (!member.isBot)
        return Error{Tr::tr("the ladder is for bots")};
    if (asked.game.isEmpty()) {
        leave(member.id);
        return {};
    }
    const auto terms =
        Terms{asked.game, asked.preset, {}, TimeControl{5min, 5s}, true}.checked(m_club.catalog);
    if (!terms)
        return terms.error();
    if (terms->setup(m_club.catalog)->seats.size() != 2)
        return Error{Tr::tr("a ladder's games have two seats")};
    m_climbers[member.id] = {*terms};
    return {};
}

void Ladder::tick()
{
    QHash<QString, QList<Candidate>> waiting;
    QHash<QString, int> counts;
    for (auto &[id, climber] : m_climbers) {
        const QString ladder = climber.terms.game + u':' + climber.terms.preset;
        const Member &member = m_club.hall.find(id)->member;
        ++counts[ladder];
        if (!m_club.tables.isOnLadderGame(id) && m_room.checkRoomFor(member, climber.terms)) {
            waiting[ladder] << Candidate{member, &climber,
                                         m_club.members.rating(id, climber.terms.game).rating};
            ++climber.secondsWaited;
        }
    }
    for (const QString &ladder : waiting.keys())
        pairAmong(waiting[ladder], counts[ladder] > 2);
}

void Ladder::pairAmong(QList<Candidate> waiting, bool hasOthers)
{
    // The longer one has waited, the further away its rival may be. Two alone have no choice.
    constexpr double gapPerSecond = 200;
    constexpr int secondsBeforeRepeat = 5;

    // Whoever has waited longest chooses first.
    std::ranges::stable_sort(waiting, std::greater(),
                             [](const Candidate &each) { return each.climber->secondsWaited; });
    while (!waiting.isEmpty()) {
        const Candidate first = waiting.takeFirst();
        const auto gapTo = [&](const Candidate &other) {
            const bool isRepeat = first.climber->lastRival == other.member.id
                                  && first.climber->secondsWaited <= secondsBeforeRepeat;
            return hasOthers && isRepeat ? std::numeric_limits<double>::infinity()
                                         : std::abs(other.rating - first.rating);
        };
        const auto nearest = std::ranges::min_element(waiting, {}, gapTo);
        if (nearest == waiting.end()
            || (hasOthers && gapTo(*nearest) > gapPerSecond * first.climber->secondsWaited))
            continue;
        const Candidate second = waiting.takeAt(nearest - waiting.begin());
        if (m_room.open({.terms = first.climber->terms,
                         .members = {first.member, second.member},
                         .isLadder = true})) {
            *first.climber = {first.climber->terms, second.member.id};
            *second.climber = {second.climber->terms, first.member.id};
        }
    }
}

} // namespace tf::club
