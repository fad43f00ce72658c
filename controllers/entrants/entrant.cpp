#include "controllers/entrants/entrant.h"

#include "controllers/agents/command_words.h"
#include "model/base/text.h"
#include "model/core/seat.h"

namespace tf {
namespace {

Expected<Player> automaticPlayer(const QString &id)
{
    auto player = Player::parse(id);
    if (!player)
        return Error{Tr::tr("unknown player %1; the players are novice, casual, skilled, "
                            "master, level:1 to level:10, zero, zero:FILE and cmd:PROGRAM")
                         .arg(quoted(id))};
    if (player->isHuman())
        return Error{Tr::tr("a human can play only in the window")};
    if (!player->isProgram())
        return player;
    const auto words = commandWords(player->command());
    return words ? player : words.error().at(quoted(id));
}

} // namespace

Expected<Entrant> Entrant::parse(const QString &text)
{
    if (Player::parse(text) || !text.contains(u'=')) {
        const auto player = automaticPlayer(text);
        return player ? Expected(Entrant{*player}) : player.error();
    }
    // A name may hold the sign too, so it ends at the first that a player follows.
    qsizetype sign = text.indexOf(u'=');
    for (qsizetype at = sign; at >= 0; at = text.indexOf(u'=', at + 1)) {
        if (Player::parse(text.sliced(at + 1).trimmed())) {
            sign = at;
            break;
        }
    }
    return named(text.first(sign), text.sliced(sign + 1));
}

Expected<Entrant> Entrant::named(const QString &name, const QString &playerId)
{
    const QString plain = plainLine(name, 2 * qsizetype{longestName});
    if (plain.isEmpty())
        return Error{Tr::tr("the player %1 has an empty name").arg(quoted(playerId))};
    if (plain.toUcs4().size() > longestName)
        return Error{Tr::tr("the name %1 is longer than %2 characters")
                         .arg(quoted(plain), QString::number(longestName))};
    if (playerId.trimmed().isEmpty())
        return Error{Tr::tr("%1 has no player").arg(quoted(plain))};
    const auto player = automaticPlayer(playerId.trimmed());
    return player ? Expected(Entrant{.player = *player, .name = plain}) : player.error();
}

Status checkNames(const QList<Entrant> &entrants)
{
    QList<Seat> named;
    for (const Entrant &entrant : entrants) {
        if (entrant.name.isEmpty())
            continue;
        if (hasName(named, entrant.name))
            return Error{Tr::tr("two players have the name %1").arg(quoted(entrant.name))};
        named << Seat{entrant.name};
    }
    return {};
}

} // namespace tf
