#include "model/match/variations.h"

#include <algorithm>

namespace tf {

int Variations::childFor(int node, const QString &action, int turn, int seat)
{
    for (const int child : std::as_const(m_nodes[node].children)) {
        if (actionOf(child) == action)
            return child;
    }
    const int child = int(m_nodes.size());
    m_nodes << Node{{child, turn, seat, action}, node};
    m_nodes[node].children << child;
    return child;
}

void Variations::remove(int node)
{
    m_nodes[parentOf(node)].children.removeOne(node);
}

void Variations::promote(int node)
{
    for (const int step : pathTo(node)) {
        QList<int> &siblings = m_nodes[parentOf(step)].children;
        siblings.move(siblings.indexOf(step), 0);
    }
}

QList<int> Variations::pathTo(int node) const
{
    QList<int> path;
    for (; node != root; node = parentOf(node))
        path << node;
    std::ranges::reverse(path);
    return path;
}

QList<Variations::Move> Variations::listed() const
{
    QList<Move> moves;
    if (nextOf(root) != root)
        listLine(nextOf(root), 0, moves);
    return moves;
}

void Variations::listLine(int first, int depth, QList<Move> &moves) const
{
    for (int node = first;; node = nextOf(node)) {
        moves << m_nodes[node].move;
        moves.last().depth = depth;
        moves.last().beginsLine = node == first;
        const QList<int> &siblings = m_nodes[parentOf(node)].children;
        for (qsizetype other = 1; siblings.first() == node && other < siblings.size(); ++other)
            listLine(siblings[other], depth + 1, moves);
        if (nextOf(node) == node)
            return;
    }
}

} // namespace tf
