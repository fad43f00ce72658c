#pragma once

#include <QMap>
#include <QString>

namespace tf {

enum class Ability {
    Resign,
    Undo,
    Redo,
    Branch, ///< Play on from an earlier position.
    Pause,
    SkipToResult,
    Takeback,
    Rematch,
    Save,
    Hint,
    Study, ///< The overlay, the review, the analysis board and the editor.
};

/// What a viewer may do at a table, and why not the rest.
class Permissions
{
public:
    /// While people at other screens play, nobody gets help or changes the game alone.
    static Permissions amongOthers(bool isPlaying, bool canSkip);

    bool allows(Ability ability) const { return !m_obstacles.contains(ability); }
    /// Empty for what is allowed.
    QString obstacleTo(Ability ability) const { return m_obstacles.value(ability); }
    /// The first obstacle stands.
    void require(Ability ability, bool condition, const QString &obstacle);

    bool operator==(const Permissions &) const = default;

private:
    QMap<Ability, QString> m_obstacles;
};

} // namespace tf
