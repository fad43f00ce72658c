#include "model/games/evopawness/coach/playout.h"

#include "model/games/evopawness/coach/material.h"
#include "model/games/evopawness/rules/action_applier.h"

namespace tf::evopawness {

Playout::Playout(const std::vector<Action> &line, const Board &board, const Rules &rules)
{
    constexpr std::array guesses{Bonus::Hp, Bonus::Atk, Bonus::Step};
    std::array worlds{board, board, board};
    for (const Action action : line) {
        Step step{.ply = int(m_steps.size()), .action = action, .before = worlds[0]};
        for (std::size_t world = 0; world < worlds.size(); ++world) {
            if (worlds[world].isOver(rules) || !worlds[world].legalActions(rules).contains(action))
                return;
            worlds[world] = boardAfter(worlds[world], rules, action, {guesses[world]});
            if (worlds[world].occupied != worlds[0].occupied)
                return;
        }
        step.after = worlds[0];
        if (action.type != Action::Type::Pass)
            step.actor = step.before.indexAt(action.from);
        if (action.type == Action::Type::Attack)
            step.victim = step.before.indexAt(action.to);
        m_steps.push_back(step);
    }
}

const Playout::Step *Playout::find(int seat, const Test &test) const
{
    const auto found = std::ranges::find_if(
        m_steps, [&](const Step &step) { return step.seat() == seat && test(step); });
    return found == m_steps.end() ? nullptr : &*found;
}

int Playout::count(int seat, const Test &test) const
{
    return int(std::ranges::count_if(
        m_steps, [&](const Step &step) { return step.seat() == seat && test(step); }));
}

int Playout::damageBy(int seat, const Test &test) const
{
    int damage = 0;
    for (const Step &step : m_steps) {
        if (step.seat() == seat && step.isBlow() && test(step))
            damage += step.target().figures.hp - step.after.pieces[step.victim].figures.hp;
    }
    return damage;
}

int Playout::gainOf(int seat) const
{
    int gain = 0;
    for (const Step &step : m_steps) {
        if (step.kills())
            gain += step.seat() == seat ? worthOf(step.target()) : -worthOf(step.target());
    }
    return gain;
}

} // namespace tf::evopawness
