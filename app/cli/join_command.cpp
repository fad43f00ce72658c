#include "app/cli/commands.h"
#include "app/cli/event_loop.h"
#include "app/cli/progress.h"
#include "controllers/network/guest/guest_bot.h"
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
        {"wait", Tr::tr("How many seconds to try for when the connection is lost (default 120)."),
         "N", "120"},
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

ExitCode playAsGuest(GuestLink &link, const Player &player, Pace pace,
                     std::chrono::seconds patience)
{
    QEventLoop loop;
    const GuestBot bot(builtInGames(), link, player, pace, freshSeed(), printAboveProgress);
    const auto finish = [&](ExitCode code) {
        link.hangUp();
        loop.exit(code);
    };
    QObject::connect(&bot, &GuestBot::failed,
                     [&](const QString &cause) { finish(report({cause}, Failure)); });
    QObject::connect(&bot, &GuestBot::finished, [&](const QJsonObject &position) {
        print(withControlsEscaped(jsonText(position)));
        finish(Success);
    });
    QTimer absence;
    absence.callOnTimeout([&] {
        finish(report({Tr::tr("the host has been out of reach for %n second(s); the same invite "
                              "works again once it is back",
                              nullptr, int(patience.count()))},
                      Failure));
    });
    QObject::connect(&link, &GuestLink::connectedChanged, &absence, [&] {
        if (link.isConnected())
            absence.stop();
        else
            absence.start(patience);
    });
    return runUntilDone(loop);
}

ExitCode runJoin(const QCommandLineParser &parser)
{
    const auto invite = Invite::parse(parser.positionalArguments().first());
    if (!invite)
        return report(invite.error(), BadUsage);
    const auto player = guestPlayerFrom(parser);
    if (!player)
        return report(player.error(), BadUsage);
    const auto ms = integerFrom(parser, "ms", 1, 1'000'000'000);
    const auto wait = integerFrom(parser, "wait", 1, 1'000'000);
    if (!ms || !wait)
        return report(ms ? wait.error() : ms.error(), BadUsage);

    GuestLink link([&] { return dialTls(*invite); }, invite->token, parser.value("name"));
    const ExitCode code =
        playAsGuest(link, *player, {.thinkingTime = std::chrono::milliseconds(*ms)},
                    std::chrono::seconds(*wait));
    link.hangUp();
    Channel::finishClosing();
    return code;
}

} // namespace

Command joinCommand()
{
    return {.name = "join",
            .synopsis = "INVITE --seat PLAYER [OPTIONS]",
            .summary = Tr::tr("Has a bot or a program play the seat of an invite."),
            .fewestWords = 1,
            .mostWords = 1,
            .addOptions = addJoinOptions,
            .run = runJoin};
}

} // namespace tf
