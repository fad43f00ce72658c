#include "model/core/game.h"

#include "model/base/spelling.h"
#include "model/base/text.h"

namespace tf {

Expected<const Game *> Catalog::find(const QString &id) const
{
    QStringList ids;
    for (const Game &game : games) {
        if (game.id == id.trimmed().toLower())
            return &game;
        ids << game.id;
    }
    return Error{Tr::tr("unknown game %1; the games are %2").arg(quoted(id), ids.join(", "))
                 + spellingHint(id)};
}

} // namespace tf
