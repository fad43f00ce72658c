#include "model/core/objective.h"

#include "model/base/text.h"
#include "model/core/coach.h"

#include <QRegularExpression>

namespace tf {

namespace {

class TutorialObjective final : public Objective
{
public:
    TutorialObjective(const Game &game, int number)
        : m_game(game), m_number(number), m_tutorial(game.coach->tutorials().at(number))
    {}

    Opening opening() const override
    {
        return {*m_game.schema.resolve(m_tutorial.preset, m_tutorial.rules), m_tutorial.seed,
                m_tutorial.start};
    }

    std::optional<int> tutorial() const override { return m_number; }

    Status allows(const QString &action, int played) const override
    {
        if (played >= m_tutorial.steps.size())
            return {};
        const Tutorial::Step &step = m_tutorial.steps[played];
        const QRegularExpression alternatives(QRegularExpression::anchoredPattern(step.pattern));
        if (action == step.action || alternatives.match(action).hasMatch())
            return {};
        return Error{Tr::tr("that is legal, but this step asks for the marked action: %1")
                         .arg(m_game.coach->nameOf(step.action))};
    }

    QString reply(const SeatView &view, int played) const override
    {
        return played < m_tutorial.steps.size() ? m_tutorial.steps[played].action
                                                : view.think({.level = Level::Novice}).action;
    }

private:
    const Game &m_game;
    int m_number;
    Tutorial m_tutorial;
};

} // namespace

std::shared_ptr<const Objective> tutorialOf(const Game &game, int number)
{
    return std::make_shared<TutorialObjective>(game, number);
}

} // namespace tf
