#pragma once

#include "model/core/coach.h"
#include "model/match/match.h"

namespace tf {

/// Holds a match to a tutorial's steps. With none, it allows anything.
class Lesson
{
public:
    Lesson() = default;
    explicit Lesson(QList<Tutorial::Step> steps) : m_steps(std::move(steps)) {}

    bool isOn() const { return !m_steps.isEmpty(); }
    /// Null once the steps have run out.
    const Tutorial::Step *nextStep(const Match &match) const;
    /// Refuses an action that the next step does not ask for.
    Status check(const Match &match, const QString &action) const;

private:
    QList<Tutorial::Step> m_steps;
};

} // namespace tf
