#pragma once

#include "model/core/coach.h"
#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

/// The CoachDefinition of Betelgeuse.
struct BetelgeuseCoach
{
    static QList<Tutorial> tutorials();
    static QList<Idea> ideas();
    static Expected<Action> parse(const View &view, const QString &text);
    static QString nameOf(const QString &action);

    static Hint hint(const View &view, const Thinking &thinking);
    static Judgement judge(const View &view, const Action &action, const Thinking &thinking);
    static QList<Mark> marksOf(const View &view, const Action &action);

    static Survey survey(const View &view, const Thinking &thinking);
    static QList<Gauge> gauges(const View &view);
    static QList<double> luck(const View &before, const Action &action, const View &after);
    static QString luckText(double luck);
};

} // namespace tf::betelgeuse
