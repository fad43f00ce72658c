#include "model/games/betelgeuse/campaign/goal_text.h"

#include "model/base/text.h"

#include <algorithm>

namespace tf::betelgeuse {

namespace {

QString joinedByAnd(QStringList items)
{
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return Tr::tr("%1 and %2").arg(items.join(", "), last);
}

} // namespace

GoalText::GoalText(const Goal &goal, const Mission &mission)
    : m_goal(goal), m_rules(Rules::from(mission.rules)), m_names(mission.seatNames())
{}

QString GoalText::task() const
{
    const QString asked = demands(m_goal.terms);
    const QString limit = QString::number(m_rules.turnLimit);
    QStringList sentences;
    if (asked.isEmpty() && m_goal.lasts)
        sentences << Tr::tr("Hold out to the end of turn %1.").arg(limit);
    else if (asked.isEmpty() && m_rules.hold > 0)
        sentences << Tr::tr("Be first to %n point(s).", nullptr, m_rules.hold);
    else if (asked.isEmpty())
        sentences << Tr::tr("Have the highest production when turn %1 ends.").arg(limit);
    else if (m_goal.lasts)
        sentences << Tr::tr("When turn %1 ends, %2.").arg(limit, asked);
    else
        sentences << Tr::tr("%1 by turn %2.").arg(capitalized(asked), limit);
    if (!m_goal.keep.isEmpty())
        sentences << Tr::tr("Never lose %1.").arg(starNames(m_goal.keep));
    if (!m_goal.spare.isEmpty())
        sentences << Tr::tr("%1 must survive.").arg(seatNames(m_goal.spare));
    return sentences.join(u' ');
}

QStringList GoalText::medals() const
{
    if (!m_goal.hasMedals())
        return {};
    return {Tr::tr("meet the goal"), demands(m_goal.silver), demands(m_goal.gold)};
}

QString GoalText::standing(const View &view, Verdict::State state,
                           const std::optional<Outcome> &outcome) const
{
    const auto withFigures = [&](const QString &opening) {
        const QString shown = figures(view);
        return shown.isEmpty() ? opening + u'.' : Tr::tr("%1: %2.").arg(opening, shown);
    };
    if (state == Verdict::State::Open)
        return withFigures(Tr::tr("Turn %1/%2").arg(view.turn).arg(m_rules.turnLimit));
    if (state == Verdict::State::Solved && isLastLeft(view, m_goal.seat))
        return Tr::tr("No rival is left after turn %1.").arg(view.turn - 1);
    if (state == Verdict::State::Solved)
        return withFigures(Tr::tr("Done on turn %1").arg(view.turn - 1));
    if (const auto star = m_goal.lostStar(view))
        return Tr::tr("You lost %1 on turn %2.").arg(starNames({*star})).arg(view.turn - 1);
    if (const auto ally = m_goal.lostAlly(view))
        return Tr::tr("%1 did not survive.").arg(m_names[*ally]);
    if (!view.isIn[m_goal.seat] || !outcome)
        return Tr::tr("You are out of the game.");
    if (outcome->ending == Ending::Limit && !m_goal.terms.isEmpty())
        return withFigures(Tr::tr("Time ran out"));
    if (const auto winner = outcome->winner(); winner && winner != m_goal.seat)
        return Tr::tr("%1 has won. %2").arg(m_names[*winner], outcome->reason);
    return outcome->reason;
}

QList<Mark> GoalText::marks(const View &view) const
{
    if (const auto star = m_goal.lostStar(view))
        return {{.kind = Mark::Kind::Danger, .place = *star}};
    QList<Mark> marks;
    for (int star = 0; star < view.starCount(); ++star) {
        // With no label, which would cover the star's number or a warning.
        if (m_goal.terms.own.contains(star) || m_goal.keep.contains(star))
            marks << Mark{.place = star};
    }
    return marks;
}

QString GoalText::starNames(const QList<int> &stars) const
{
    QStringList numbers;
    for (const int star : stars) {
        if (star != m_rules.giant())
            numbers << QString::number(star + 1);
    }
    QStringList names;
    if (numbers.size() < stars.size())
        names << Tr::tr("Betelgeuse");
    if (!numbers.isEmpty())
        names << (numbers.size() == 1 ? Tr::tr("star %1") : Tr::tr("stars %1"))
                     .arg(joinedByAnd(numbers));
    return joinedByAnd(names);
}

QString GoalText::seatNames(const QList<int> &seats) const
{
    QStringList names;
    for (const int seat : seats)
        names << m_names[seat];
    return joinedByAnd(names);
}

QString GoalText::demands(const Terms &terms) const
{
    QStringList parts;
    if (!terms.own.isEmpty())
        parts << Tr::tr("hold %1").arg(starNames(terms.own));
    if (!terms.defeat.isEmpty())
        parts << Tr::tr("defeat %1").arg(seatNames(terms.defeat));
    if (terms.stars > 0)
        parts << Tr::tr("have %n star(s)", nullptr, terms.stars);
    if (terms.production > 0)
        parts << Tr::tr("have a production of %1").arg(terms.production);
    if (terms.ships > 0)
        parts << Tr::tr("have %n ship(s)", nullptr, terms.ships);
    if (terms.points > 0)
        parts << Tr::tr("score %n point(s)", nullptr, terms.points);
    if (terms.by > 0)
        parts << Tr::tr("finish by turn %1").arg(terms.by);
    if (terms.fleets > 0)
        parts << Tr::tr("send at most %n fleet(s)", nullptr, terms.fleets);
    if (terms.concede == 0)
        parts << Tr::tr("let no rival score");
    else if (terms.concede)
        parts << Tr::tr("let no rival pass %n point(s)", nullptr, *terms.concede);
    return joinedByAnd(parts);
}

/// Those that the goal or a medal asks for, with the goal's own numbers.
QString GoalText::figures(const View &view) const
{
    const int seat = m_goal.seat;
    const Standing has = standingIn(view, seat);
    QStringList parts;
    const auto add = [&](const QString &text, int figure, int wanted) {
        parts << text.arg(wanted > 0 ? QString("%1/%2").arg(figure).arg(wanted)
                                     : QString::number(figure));
    };
    const auto addIfAsked = [&](const QString &text, int figure, int Terms::*term) {
        if (m_goal.terms.*term + m_goal.silver.*term + m_goal.gold.*term > 0)
            add(text, figure, m_goal.terms.*term);
    };
    const QList<int> &own = m_goal.terms.own;
    const auto isHeld = [&](int star) { return view.stars[star].owner == seat; };
    if (own.size() > 1)
        add(Tr::tr("held %1"), int(std::ranges::count_if(own, isHeld)), int(own.size()));
    addIfAsked(Tr::tr("stars %1"), has.stars, &Terms::stars);
    addIfAsked(Tr::tr("production %1"), has.production, &Terms::production);
    addIfAsked(Tr::tr("ships %1"), has.ships, &Terms::ships);
    addIfAsked(Tr::tr("points %1"), has.points, &Terms::points);
    addIfAsked(Tr::tr("fleets sent %1"), fleetsSent(view, seat), &Terms::fleets);
    if (m_goal.silver.concede || m_goal.gold.concede)
        add(Tr::tr("rival's points %1"), rivalPoints(view, seat), 0);
    return parts.join(", ");
}

} // namespace tf::betelgeuse
