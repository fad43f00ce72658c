#pragma once

#include "model/core/coach.h"
#include "model/games/battleship/rules/action.h"
#include "model/games/battleship/rules/view.h"

namespace tf::battleship {

/// The CoachDefinition of Battleship.
struct BattleshipCoach
{
    static QList<Tutorial> tutorials();
    static QList<Idea> ideas();
    static Expected<Action> parse(const View &view, const QString &text);

    static Hint hint(const View &view, const Thinking &thinking);
    static Judgement judge(const View &view, const Action &action, const Thinking &thinking);
    static QList<Mark> marksOf(const View &view, const Action &action);

    static HabitReport habits(const std::vector<View> &games, const Thinking &thinking);

    static Survey survey(const View &view, const Thinking &thinking);
    static QList<Gauge> gauges(const View &view);
    static QList<double> luck(const View &before, const Action &action, const View &after);
    static QString luckText(double luck);
};

} // namespace tf::battleship
