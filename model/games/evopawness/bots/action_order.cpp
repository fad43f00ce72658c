#include "model/games/evopawness/bots/action_order.h"

#include <algorithm>
#include <limits>

namespace tf::evopawness {
namespace {

constexpr int mostHistory = 8192;

} // namespace

ActionOrder::Queue::Queue(const ActionOrder &order, const Board &board, const Rules &rules,
                          Action remembered, Action previous)
    : m_actions(board.legalActions(rules))
{
    for (int index = 0; index < size(); ++index)
        m_promises[index] = m_actions[index] == remembered
                                ? std::numeric_limits<int>::max()
                                : order.promise(m_actions[index], board, previous);
}

void ActionOrder::Queue::applyPrior(PolicyPrior &prior, const Board &board)
{
    constexpr float promisePerSurprise = mostHistory / 4.0;
    const auto surprises = std::span(m_surprises.emplace()).first(size());
    prior.computeSurprises(board, first(size()), surprises);
    for (int index = 0; index < size(); ++index)
        m_promises[index] -= int(promisePerSurprise * surprises[index]);
}

Candidate ActionOrder::Queue::take(int rank)
{
    const auto best = std::max_element(m_promises.begin() + rank, m_promises.begin() + size())
                      - m_promises.begin();
    std::swap(m_promises[rank], m_promises[best]);
    std::swap(m_actions[rank], m_actions[best]);
    if (!m_surprises)
        return {m_actions[rank], rank};
    std::swap((*m_surprises)[rank], (*m_surprises)[best]);
    return {m_actions[rank], rank, (*m_surprises)[rank]};
}

void ActionOrder::learn(const Board &board, std::span<const Action> tried, Action previous,
                        int depth)
{
    const int bonus = std::min(depth * depth * 32, mostHistory / 4);
    for (const Action &action : tried) {
        std::int16_t &history = m_history[board.toMove() * slotCount + slotOf(action)];
        history += (&action == &tried.back() ? bonus : -bonus) - history * bonus / mostHistory;
    }
    m_answers[slotOf(previous)] = tried.back();
}

int ActionOrder::promise(Action action, const Board &board, Action previous) const
{
    const int learnt = m_history[board.toMove() * slotCount + slotOf(action)]
                       + (m_answers[slotOf(previous)] == action ? mostHistory / 2 : 0);
    if (action.type != Action::Type::Attack)
        return learnt;
    const int damage = board.blowOf(*board.pieceAt(action.from), *board.pieceAt(action.to));
    const Figures victim = board.pieceAt(action.to)->figures;
    return damage >= victim.hp ? 4 * mostHistory + victim.atk
                               : learnt + mostHistory / 4 + mostHistory * damage / victim.hp;
}

int ActionOrder::slotOf(Action action)
{
    const int target = action.to == Square::None ? squareCount + int(action.into) : int(action.to);
    return int(action.from) * (squareCount + kindCount) + target;
}

} // namespace tf::evopawness
