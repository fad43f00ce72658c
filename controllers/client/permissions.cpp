#include "controllers/client/permissions.h"

#include "model/base/text.h"

namespace tf {

Permissions Permissions::amongOthers(bool isPlaying, bool canSkip)
{
    using enum Ability;
    Permissions permissions;
    for (const Ability ability : {Undo, Redo, Branch, Pause, Rematch, Save, Hint, Study})
        permissions.require(ability, false, Tr::tr("not until this network game is over"));
    for (const Ability ability : {Resign, Takeback})
        permissions.require(ability, isPlaying, Tr::tr("you are not playing"));
    permissions.require(SkipToResult, canSkip, Tr::tr("other people are still playing"));
    return permissions;
}

void Permissions::require(Ability ability, bool condition, const QString &obstacle)
{
    if (!condition && allows(ability))
        m_obstacles.insert(ability, obstacle);
}

} // namespace tf
