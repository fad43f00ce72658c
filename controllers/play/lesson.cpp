#include "controllers/play/lesson.h"

#include "model/core/text.h"

#include <QRegularExpression>

namespace tf {

const Tutorial::Step *Lesson::nextStep(const Match &match) const
{
    return match.cursor() < m_steps.size() && match.toMove() ? &m_steps[match.cursor()] : nullptr;
}

Status Lesson::check(const Match &match, const QString &action) const
{
    const Tutorial::Step *step = nextStep(match);
    if (!step)
        return {};
    Match trial = match.copy();
    if (Status played = trial.play(action); !played)
        return played;
    const QString &played = trial.lastEntry()->played.action;
    const QRegularExpression alternatives(QRegularExpression::anchoredPattern(step->pattern));
    if (played == step->action || alternatives.match(played).hasMatch())
        return {};
    return Error{Tr::tr("that is legal, but this step asks for the marked action: %1")
                     .arg(match.game().coach->nameOf(step->action))};
}

} // namespace tf
