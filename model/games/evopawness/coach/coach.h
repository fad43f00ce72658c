#pragma once

#include "model/core/coach.h"
#include "model/games/evopawness/coach/reviewer.h"
#include "model/games/evopawness/rules/view.h"

namespace tf::evopawness {

/// The CoachDefinition of EvoPawness.
struct EvoPawnessCoach
{
    using GameReviewer = BackwardReviewer;

    static QList<Tutorial> tutorials();
    static QList<Idea> ideas();
    static Expected<Action> parse(const View &view, const QString &text);

    static Hint hint(const View &view, const Thinking &thinking);
    static Judgement judge(const View &view, Action action, const Thinking &thinking);
    static QList<Mark> marksOf(const View &view, Action action);

    static void findLines(const View &view, int count, const Thinking &thinking,
                          const LinesReport &report);
    static Survey survey(const View &view, const Thinking &thinking);
    static QList<Gauge> gauges(const View &view);
    static double chanceAmong(Level level, const View &view, int seat, double chance);
    static QString luckText(double luck);
};

} // namespace tf::evopawness
