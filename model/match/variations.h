#pragma once

#include <QList>
#include <QString>

namespace tf {

/// A tree of the actions that have been tried from one position. Each node is the position after an
/// action, and its first child continues its own line.
class Variations
{
public:
    static constexpr int root = 0;

    /// An action as a list shows it. A variation follows the action that it replaces.
    struct Move
    {
        int node = root;
        int turn = 0;
        int seat = 0;
        QString action;
        int depth = 0; ///< 0 on the main line.
        bool beginsLine = false;

        QString text() const { return QString("%1. %2").arg(turn).arg(action); }
        bool operator==(const Move &) const = default;
    };

    /// The child for this action, which is made if it is new.
    int childFor(int node, const QString &action, int turn, int seat);
    /// Cuts it off, with all that follows it.
    void remove(int node);
    /// Makes the way to it the main line.
    void promote(int node);

    int parentOf(int node) const { return m_nodes[node].parent; }
    /// The node itself where its line ends.
    int nextOf(int node) const { return m_nodes[node].children.value(0, node); }
    const QString &actionOf(int node) const { return m_nodes[node].move.action; }
    /// Without the root.
    QList<int> pathTo(int node) const;
    QList<Move> listed() const;

private:
    struct Node
    {
        Move move;
        int parent = root;
        QList<int> children;
    };

    void listLine(int first, int depth, QList<Move> &moves) const;

    QList<Node> m_nodes{Node()};
};

} // namespace tf
