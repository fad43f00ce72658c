#include "model/core/character.h"

#include "model/base/text.h"

namespace tf {

const Character *Cast::find(const Player &player) const
{
    const auto level = player.level();
    return level && !at(*level).name.isEmpty() ? &at(*level) : nullptr;
}

QString Cast::nameOf(const Player &player) const
{
    const Character *character = find(player);
    return character ? character->name : player.label();
}

QString Cast::labelOf(const Player &player) const
{
    const Character *character = find(player);
    return character ? Tr::tr("%1 (%2)").arg(character->name, levelName(*player.level()))
                     : player.label();
}

} // namespace tf
