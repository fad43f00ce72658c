#include "tests/fuzz/club.h"

#include "controllers/clubs/club_lobby.h"
#include "controllers/clubs/wording.h"
#include "controllers/network/guest/remote_table.h"
#include "controllers/network/member/club_link.h"
#include "controllers/protocol/club/message_json.h"
#include "controllers/server/club.h"
#include "model/base/json.h"
#include "model/games/catalog.h"
#include "tests/fuzz/wire.h"
#include "tests/support/own_table.h"
#include "tests/support/pipe.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#include <algorithm>
#include <array>
#include <map>

using namespace tf;

namespace {

void checkClubLine(const QByteArray &line, std::map<club::Id, MessageReader> &tables)
{
    const auto object = parseJsonObject(line);
    const auto message = object ? club::readMessage(*object) : object.error();
    if (!message || !*message)
        qFatal("a member cannot read its own club: %s", line.constData());
    const auto *from = std::get_if<club::FromTable>(&**message);
    if (from && !tables.try_emplace(from->table, builtInGames()).first->second.read(from->line))
        qFatal("a member cannot read its own club's table: %s", line.constData());
}

void checkOwnCard(const club::Card &card)
{
    const ClubGame game{.card = card};
    entryOf(game, true, builtInGames());
    endingText(card, builtInGames());
    if (const auto kept = ClubGame::decode(game.encode()); !kept)
        qFatal("a card could not be kept: %s", qPrintable(kept.error().message));
}

} // namespace

bool fuzzClub(const QByteArray &input)
{
    const QTemporaryDir folder;
    auto file = club::ClubFile::open(folder.path(), {{"invite", "all"}, {"organiser", "few"}});
    if (!file)
        qFatal("%s", qPrintable(file.error().message));
    test::ManualTime time;
    club::Club club(std::move(*file), builtInGames(), {.botsTurn = std::chrono::milliseconds(1)},
                    "key", time);
    club::Batch &batch = club.context().batch;
    QObject::connect(&batch, &club::Batch::warned,
                     [](const QString &text) { qFatal("%s", qPrintable(text)); });

    const QList<QJsonObject> entries{
        {{"token", "few"}, {"name", "Olga"}},
        {{"token", "all"}, {"name", "Ada"}, {"cards", true}, {"lobby", true}},
        {{"token", "all"}, {"name", "Robo"}, {"bot", true}}};
    std::array<std::map<club::Id, MessageReader>, 4> readers;
    std::array<ChannelPtr, 4> members;
    for (std::size_t member = 0; member < members.size(); ++member) {
        auto [near, far] = makePipe();
        club.entrance().take(std::move(far));
        QObject::connect(near.get(), &Channel::received,
                         [&tables = readers.at(member)](const QByteArray &line) {
                             checkClubLine(line, tables);
                         });
        if (qsizetype(member) < entries.size())
            near->sendJson(
                withDefaults(entries[qsizetype(member)], {{"op", "enter"}, {"protocol", 2}}));
        members.at(member) = std::move(near);
    }
    for (const QByteArray &line : input.split('\n') + QByteArrayList{{}}) {
        deliverAll();
        batch.commit();
        deliverAll();
        if (line.isEmpty())
            time.advance(std::chrono::minutes(1));
        else
            members.at(uchar(line.front()) % members.size())->send(line.sliced(1));
    }
    return !club.context().tables.actions(1).isEmpty();
}

bool fuzzMember(const QByteArray &lines)
{
    // A welcome has the membership saved.
    const QTemporaryDir home;
    const QByteArray ownHome = qgetenv("XDG_DATA_HOME");
    qputenv("XDG_DATA_HOME", QFile::encodeName(home.path()));
    const auto restore = qScopeGuard([&] { qputenv("XDG_DATA_HOME", ownHome); });

    ChannelPtr server;
    club::ClubLink link({{{"club.example"}, QString(43, u'k'), newToken()}, "Ada"}, [&] {
        auto [near, far] = makePipe();
        server = std::move(far);
        return std::move(near);
    });
    const RemoteTable game(builtInGames(),
                           std::make_unique<GuestLink>(link.dialTo(1), QString(), QString(), true));
    ClubLobby lobby(builtInGames());
    QObject::connect(&link, &club::ClubLink::heard, &lobby, &ClubLobby::hear);
    QObject::connect(&link, &club::ClubLink::heard, [](const club::Message &message) {
        if (const auto *own = std::get_if<club::OwnTables>(&message))
            std::ranges::for_each(own->cards, checkOwnCard);
        if (const auto *card = std::get_if<club::Card>(&message))
            checkOwnCard(*card);
    });
    deliverAll();
    for (const QByteArray &line : lines.split('\n')) {
        server->send(line);
        deliverAll();
    }
    return game.hasPosition();
}
