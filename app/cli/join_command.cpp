#include "app/cli/commands.h"
#include "app/cli/event_loop.h"
#include "app/cli/progress.h"
#include "controllers/network/guest/guest_bot.h"
#include "controllers/network/member/member_bot.h"
#include "controllers/network/wire/tls.h"
#include "model/base/json.h"
#include "model/base/seed.h"
#include "model/games/catalog.h"

namespace tf {
namespace {

void addJoinOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {"seat",
         Tr::tr("Who plays: novice, casual, skilled, master, level:N, zero, zero:FILE or "
                "\"cmd:PROGRAM ARGS\"."),
         "PLAYER"},
        {"ms", Tr::tr("Its time for a turn (default 1000)."), "N", "1000"},
        {"name", Tr::tr("What the others see it called."), "NAME"},
        {"wait",
         Tr::tr("How many seconds to try for when the connection is lost (default 120; at a club, "
                "for ever)."),
         "N", "120"},
        {"ladder", Tr::tr("At a club, also play other bots near its rating."), "GAME[:PRESET]"},
        {"only", Tr::tr("At a club, decline challenges to other games. Give it once for each."),
         "GAME"},
        {"tables", Tr::tr("At a club, decline challenges while it has so many games (default 8)."),
         "N", "8"},
    });
}

Expected<Player> guestPlayerFrom(const QCommandLineParser &parser)
{
    if (parser.values("seat").size() != 1)
        return Error{Tr::tr("give --seat once, to say who plays")};
    auto player = playerFrom(parser.value("seat"));
    if (player && !player->isAutomatic())
        return Error{Tr::tr(
            "only a bot or a program can play here; a human joins with 'threefronts INVITE'")};
    return player;
}

/// JSON leaves some characters as they are that a terminal would obey.
QString withControlsEscaped(const QString &json)
{
    QString escaped;
    for (const QChar character : json) {
        const QChar::Category category = character.category();
        if (category == QChar::Other_Control || category == QChar::Other_Format)
            escaped += QString("\\u%1").arg(int(character.unicode()), 4, 16, QChar(u'0'));
        else
            escaped += character;
    }
    return escaped;
}

ExitCode reportAbsence(std::chrono::seconds patience)
{
    return report({Tr::tr("the host has been out of reach for %n second(s); the same invite works "
                          "again once it is back",
                          nullptr, int(patience.count()))},
                  Failure);
}

/// Nothing if the invite turns out to be a club's.
std::optional<ExitCode> playAsGuest(const Invite &invite, const QString &name,
                                    const club::MemberBot::Options &options,
                                    std::chrono::seconds patience)
{
    bool isClub = false;
    const auto dial = [&] {
        ChannelPtr channel = dialTls(invite);
        QObject::connect(
            channel.get(), &Channel::received, channel.get(),
            [&](const QByteArray &line) {
                const auto object = parseJsonObject(line);
                isClub = object && object->value("event") == club::Refusal::event
                         && object->value("club").toBool();
            },
            Qt::SingleShotConnection);
        return channel;
    };
    GuestLink link(dial, invite.token, name);
    QEventLoop loop;
    const GuestBot bot(builtInGames(), link, options.player, options.pace, freshSeed(),
                       options.log);
    const auto finish = [&](ExitCode code) {
        link.hangUp();
        loop.exit(code);
    };
    QObject::connect(&bot, &GuestBot::failed, [&](const QString &cause) {
        finish(isClub ? Failure : report({cause}, Failure));
    });
    QObject::connect(&bot, &GuestBot::finished, [&](const QJsonObject &position) {
        print(withControlsEscaped(jsonText(position)));
        finish(Success);
    });

    QTimer absence;
    absence.callOnTimeout([&] { finish(reportAbsence(patience)); });
    QObject::connect(&link, &GuestLink::connectedChanged, &absence, [&] {
        if (link.isConnected())
            absence.stop();
        else
            absence.start(patience);
    });
    const ExitCode code = runUntilDone(loop);
    return isClub ? std::nullopt : std::optional(code);
}

ExitCode playAtClub(const club::Membership &membership, const club::MemberBot::Options &options,
                    std::optional<std::chrono::seconds> patience)
{
    club::ClubLink link(membership);
    QEventLoop loop;
    const auto finish = [&](ExitCode code) {
        link.hangUp();
        loop.exit(code);
    };
    QObject::connect(
        &link, &club::ClubLink::failed, &loop,
        [&](const QString &cause, club::ClubLink::Failure failure) {
            const bool isHosted = failure == club::ClubLink::Failure::NotAClub;
            finish(
                report({isHosted ? Tr::tr("the invite is for one game, and --ladder needs a club's")
                                 : cause},
                       Failure));
        });
    QObject::connect(&link, &club::ClubLink::warned,
                     [](const QString &text) { printWarnings({text}); });
    const club::MemberBot bot(builtInGames(), link, options);
    QObject::connect(&bot, &club::MemberBot::failed,
                     [&](const QString &cause) { finish(report({cause}, Failure)); });
    QObject::connect(&bot, &club::MemberBot::finished, [](const QJsonObject &position) {
        print(withControlsEscaped(jsonText(position)));
    });

    QTimer absence;
    absence.callOnTimeout([&] { finish(reportAbsence(*patience)); });
    const auto watchAbsence = [&] {
        if (link.isConnected() || !patience)
            absence.stop();
        else
            absence.start(*patience);
    };
    QObject::connect(&link, &club::ClubLink::connectedChanged, &absence, watchAbsence);
    watchAbsence();
    return runUntilDone(loop, Success);
}

Expected<club::MemberBot::Options> botOptionsFrom(const QCommandLineParser &parser)
{
    const auto player = guestPlayerFrom(parser);
    if (!player)
        return player.error();
    const auto ms = integerFrom(parser, "ms", 1, 1'000'000'000);
    const auto tables = integerFrom(parser, "tables", 0, 200);
    if (!ms || !tables)
        return ms ? tables.error() : ms.error();
    club::MemberBot::Options options{*player,
                                     {.thinkingTime = std::chrono::milliseconds(*ms)},
                                     int(*tables),
                                     {},
                                     printAboveProgress};
    for (const QString &id : parser.values("only")) {
        const auto game = builtInGames().find(id);
        if (!game)
            return game.error().at("--only");
        options.games << (*game)->id;
    }
    if (!parser.isSet("ladder"))
        return options;
    const QString ladder = parser.value("ladder");
    const auto terms =
        club::Terms{ladder.section(u':', 0, 0), ladder.section(u':', 1)}.checked(builtInGames());
    if (!terms)
        return terms.error().at("--ladder");
    options.ladder = {terms->game, terms->preset};
    return options;
}

ExitCode joinWith(const QCommandLineParser &parser)
{
    const auto invite = Invite::parse(parser.positionalArguments().first());
    const auto options = invite ? botOptionsFrom(parser) : invite.error();
    const auto wait = options ? integerFrom(parser, "wait", 1, 1'000'000) : options.error();
    if (!wait)
        return report(wait.error(), BadUsage);
    const std::chrono::seconds patience(*wait);
    const QString name = parser.value("name");
    const auto membership = club::Membership::at(*invite, name, true);
    if (!membership)
        return report(membership.error(), Failure);

    // The two kinds of invite look alike, and only the other end can tell which this is.
    if (!options->ladder && membership->secret.isEmpty()) {
        if (const auto code = playAsGuest(*invite, name, *options, patience))
            return *code;
    }
    return playAtClub(*membership, *options,
                      parser.isSet("wait") ? std::optional(patience) : std::nullopt);
}

ExitCode runJoin(const QCommandLineParser &parser)
{
    const ExitCode code = joinWith(parser);
    Channel::finishClosing();
    return code;
}

} // namespace

Command joinCommand()
{
    return {.name = "join",
            .synopsis = "INVITE --seat PLAYER [OPTIONS]",
            .summary = Tr::tr("Has a bot or a program play the seat of an invite, or at a club."),
            .fewestWords = 1,
            .mostWords = 1,
            .addOptions = addJoinOptions,
            .run = runJoin};
}

} // namespace tf
