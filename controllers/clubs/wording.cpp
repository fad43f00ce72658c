#include "controllers/clubs/wording.h"

#include "model/base/json.h"
#include "model/base/text.h"

#include <QLocale>

using namespace std::chrono_literals;

namespace tf {

namespace {

const QString dot = QStringLiteral(" · ");

QString rulesText(const club::Terms &terms, const RuleSchema &schema)
{
    const auto preset = std::ranges::find(schema.presets, terms.preset, &Preset::id);
    QStringList parts{(preset == schema.presets.end() ? schema.presets.first() : *preset).label};
    for (const QString &key : terms.rules.keys()) {
        const auto option = schema.option(key);
        const QJsonValue value = terms.rules[key];
        if (!option || !option->check(value))
            continue;
        const auto choice =
            std::ranges::find(option->choices, value.toString(), &Option::Choice::id);
        QString shown =
            choice == option->choices.end() ? QString::fromUtf8(jsonText(value)) : choice->label;
        if (value.isBool())
            shown = value.toBool() ? Tr::tr("on") : Tr::tr("off");
        parts << Tr::tr("%1: %2").arg(option->label, shown);
    }
    return parts.join(", ");
}

QString timeLeftText(const QDateTime &deadline)
{
    const std::chrono::seconds left(QDateTime::currentDateTimeUtc().secsTo(deadline));
    if (left >= 24h)
        return Tr::tr("%1 left").arg(clockText(left));
    if (left >= 2h)
        return Tr::tr("%n hour(s) left", nullptr, int(left / 1h));
    return left >= 1min ? Tr::tr("%1 min left").arg(left / 1min) : Tr::tr("under a minute left");
}

QString seekTitle(const club::OpenSeek &seek, const QString &ownName, const QString &game)
{
    const QString from = seek.isFromBot ? Tr::tr("%1 (bot)").arg(seek.from) : seek.from;
    if (seek.from == ownName)
        return seek.to.isEmpty() ? Tr::tr("You offer %1").arg(game)
                                 : Tr::tr("You challenge %1 to %2").arg(seek.to, game);
    return seek.to == ownName ? Tr::tr("%1 challenges you to %2").arg(from, game)
                              : Tr::tr("%1 offers %2").arg(from, game);
}

} // namespace

QString gameTitle(const club::Terms &terms, const Catalog &catalog)
{
    const auto game = catalog.find(terms.game);
    return game ? (*game)->title : terms.game;
}

QString termsText(const club::Terms &terms, const Catalog &catalog)
{
    QStringList parts{terms.clock ? terms.clock->label() : Tr::tr("No clock"),
                      terms.isRated ? Tr::tr("rated") : Tr::tr("unrated")};
    if (const auto game = catalog.find(terms.game))
        parts << rulesText(terms, (*game)->schema);
    return parts.join(dot);
}

QString ownGameTitle(const club::Card &card, const Catalog &catalog)
{
    QStringList others = card.names;
    if (card.seat && *card.seat < others.size())
        others.removeAt(*card.seat);
    return Tr::tr("%1 with %2")
        .arg(gameTitle(card.terms, catalog), QLocale().createSeparatedList(others));
}

QString endingText(const club::Card &card, const Catalog &catalog)
{
    const QString title = ownGameTitle(card, catalog);
    if (!card.calledOff.isEmpty())
        return Tr::tr("%1 was called off: %2").arg(title, card.calledOff);
    if (!card.best.contains(card.seat.value_or(-1)))
        return Tr::tr("%1: you have lost. It is in Your Games.").arg(title);
    return (card.best.size() == 1 ? Tr::tr("%1: you have won. It is in Your Games.")
                                  : Tr::tr("%1: a draw. It is in Your Games."))
        .arg(title);
}

Entry entryOf(const club::OpenSeek &seek, const QString &ownName, const Catalog &catalog)
{
    Entry entry{.id = seek.id,
                .gameId = seek.terms.game,
                .title = seekTitle(seek, ownName, gameTitle(seek.terms, catalog)),
                .detail = termsText(seek.terms, catalog)};
    if (seek.seats > 2) {
        const qsizetype taken = 1 + seek.accepted.size() + seek.terms.bots.size();
        entry.note = Tr::tr("%1 of %2 seats taken").arg(taken).arg(seek.seats);
    }
    if (seek.from == ownName || seek.accepted.contains(ownName)) {
        entry.refusal = Tr::tr("Withdraw");
        if (entry.note.isEmpty())
            entry.note = Tr::tr("Waiting…");
    } else {
        entry.action = Tr::tr("Accept");
        entry.isLit = seek.to == ownName;
        if (entry.isLit)
            entry.refusal = Tr::tr("Decline");
    }
    return entry;
}

Entry entryOf(const club::Card &card, const Catalog &catalog)
{
    return {.id = card.table,
            .gameId = card.terms.game,
            .title = Tr::tr("%1: %2").arg(gameTitle(card.terms, catalog), card.names.join(", ")),
            .detail = termsText(card.terms, catalog),
            .note = Tr::tr("Turn %1").arg(card.turn),
            .action = Tr::tr("Watch")};
}

Entry entryOf(const ClubGame &game, bool isConnected, const Catalog &catalog)
{
    const club::Card &card = game.card;
    Entry entry{.id = card.table,
                .gameId = card.terms.game,
                .title = ownGameTitle(card, catalog),
                .detail = Tr::tr("Turn %1").arg(card.turn) + dot + termsText(card.terms, catalog),
                .note = card.isOver ? Tr::tr("Over") : Tr::tr("Their turn"),
                .action = Tr::tr("Open")};
    const auto known = catalog.find(card.terms.game);
    const QString endOfTurn = known ? (*known)->endOfTurn : QString();
    if (game.hasUnsentActions() && !isConnected
        && (endOfTurn.isEmpty() || game.backlog.actions.last().action == endOfTurn)) {
        entry.note = Tr::tr("Move kept");
    } else if (card.isOwnTurn()) {
        entry.note = game.deadline.isValid() ? timeLeftText(game.deadline) : Tr::tr("Your turn");
        entry.action = Tr::tr("Play");
        entry.deadline = game.deadline;
        entry.isLit = true;
    }
    return entry;
}

Entry entryOf(const club::MemberCard &member, const QString &ownName, const Catalog &catalog)
{
    QStringList marks;
    if (member.name == ownName)
        marks << Tr::tr("you");
    if (member.isBot)
        marks << Tr::tr("bot");
    if (member.isOrganiser)
        marks << Tr::tr("organiser");
    if (!member.isOnline)
        marks << Tr::tr("away");
    QStringList ratings;
    for (const Game &game : catalog.games) {
        if (member.ratings.contains(game.id))
            ratings << game.title + u' ' + QString::number(member.ratings[game.id]);
    }
    return {.title = member.name,
            .detail = ratings.join(dot),
            .note = marks.join(", "),
            .action = member.name == ownName ? QString() : Tr::tr("Challenge"),
            .isLit = member.isOnline};
}

} // namespace tf
