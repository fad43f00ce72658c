#include "model/core/seat.h"

#include "model/core/spelling.h"
#include "model/core/text.h"

#include <algorithm>

namespace tf {

Expected<Player> Player::parse(const QString &id)
{
    if (id.trimmed().toLower() == "human")
        return Player{};
    if (id.startsWith("cmd:", Qt::CaseInsensitive) && !id.sliced(4).trimmed().isEmpty())
        return Player{.command = id.sliced(4)};
    if (auto bot = parseBot(id))
        return bot;
    return Error{Tr::tr("unknown player %1; the players are human, novice, casual, skilled, "
                        "master, level:1 to level:10, zero, zero:FILE and cmd:PROGRAM")
                     .arg(quoted(id))
                 + spellingHint(id)};
}

Expected<Player> Player::parseBot(const QString &id)
{
    const QString file = id.section(u':', 1).trimmed();
    if (id.section(u':', 0, 0).trimmed().toLower() == "zero" && file.isEmpty() != id.contains(u':'))
        return Player{.weights = file};
    const auto level = parseLevel(id);
    return level ? Expected(Player{*level})
                 : Error{level.error().message + Tr::tr("; also zero and zero:FILE")};
}

Expected<Player> Player::parseHosted(const QString &id)
{
    if (id.trimmed().toLower() == remote().id())
        return remote();
    auto player = parse(id);
    if (!player)
        return Error{player.error().message + Tr::tr("; in a hosted game, also remote")};
    return player;
}

QList<Player> Player::builtIn()
{
    QList<Player> players{Player{}};
    for (const Level each : allLevels)
        players << Player{each};
    return players;
}

QString Player::id() const
{
    if (isProgram())
        return "cmd:" + command;
    if (isRemote)
        return "remote";
    if (weights)
        return weights->isEmpty() ? "zero" : "zero:" + *weights;
    return level ? levelId(*level) : "human";
}

QString Player::label() const
{
    if (isProgram())
        return Tr::tr("Program");
    if (isRemote)
        return Tr::tr("Remote player");
    if (weights)
        return Tr::tr("Self-taught bot");
    return level ? Tr::tr("%1 bot").arg(levelName(*level)) : Tr::tr("Human");
}

QString colorId(SeatColor color)
{
    constexpr std::array ids{"blue", "orange", "green", "pink", "yellow", "red", "violet", "grey"};
    return ids.at(std::size_t(color));
}

QString colorName(SeatColor color)
{
    const std::array names{Tr::tr("Blue"),   Tr::tr("Orange"), Tr::tr("Green"),  Tr::tr("Pink"),
                           Tr::tr("Yellow"), Tr::tr("Red"),    Tr::tr("Violet"), Tr::tr("Grey")};
    return names.at(std::size_t(color));
}

Expected<SeatColor> parseColor(const QString &id)
{
    QStringList ids;
    for (int color = 0; color < seatColorCount; ++color)
        ids << colorId(SeatColor(color));
    if (const qsizetype found = ids.indexOf(id.trimmed().toLower()); found >= 0)
        return SeatColor(found);
    return Error{Tr::tr("unknown colour %1; the colours are %2").arg(quoted(id), ids.join(", "))
                 + spellingHint(id)};
}

bool hasName(const QList<Seat> &seats, const QString &name)
{
    const auto folded = [](const QString &text) {
        return text.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
    };
    return std::ranges::any_of(seats,
                               [&](const Seat &seat) { return folded(seat.name) == folded(name); });
}

QString nameApartFrom(const QList<Seat> &seats, const QString &name)
{
    QString apart = name;
    for (int number = 2; hasName(seats, apart); ++number)
        apart = name + u' ' + QString::number(number);
    return apart;
}

QString withSeatNames(const QString &text, const QList<Seat> &seats)
{
    QString named;
    for (const QChar character : text) {
        const int seat = character.unicode() - seatToken(0).unicode();
        named += seat >= 0 && seat < seats.size() ? seats[seat].name : character;
    }
    return named;
}

} // namespace tf
