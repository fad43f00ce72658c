#include "tests/fuzz/wire.h"

#include "controllers/client/client.h"
#include "controllers/network/guest/remote_table.h"
#include "controllers/network/host/guests.h"
#include "controllers/network/wire/invite.h"
#include "model/base/json.h"
#include "model/games/catalog.h"
#include "model/storage/save_file.h"
#include "tests/support/pipe.h"

#include <QCoreApplication>

using namespace tf;

namespace {

class JoinedClient final : public Client
{
public:
    explicit JoinedClient(RemoteTable &game) : m_game(game)
    {
        connect(&game, &RemoteTable::sent, this, &JoinedClient::receive);
    }

    void submit(const Request &request) override { m_game.handle(request); }

private:
    RemoteTable &m_game;
};

Setup hostedSetup(uchar choice)
{
    const QList<Game> &games = builtInGames().games;
    const bool isSimultaneous = choice % (games.size() + 1) == games.size();
    const Game &game =
        isSimultaneous ? **builtInGames().find("betelgeuse") : games[choice % (games.size() + 1)];
    const RuleSet rules = game.schema.defaults();
    Setup setup = Setup::withDefaultSeats(
        game, isSimultaneous ? rules.with({{"turns", "simultaneous"}, {"startShips", 9}}) : rules,
        1, Player::remote());
    setup.seats[0].player = Player::remote();
    return setup;
}

} // namespace

void deliverAll()
{
    for (int hop = 0; hop < 4; ++hop)
        QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

bool fuzzHost(const QByteArray &input)
{
    const Setup setup = hostedSetup(input.isEmpty() ? 0 : uchar(input.front()));
    const QStringList tokens{"zero", "one", "watch"};
    const GuestList list{{{tokens[0], false, true}, {tokens[1], false, true}}, tokens[2]};
    Table table(1);
    Party party(table, list, [] { return Seed(2); });
    Guests host(table, party);
    party.start(Match(setup), {});
    std::array<ChannelPtr, 4> guests; // The last has yet to join.
    std::vector<MessageReader> readers(guests.size(), MessageReader(builtInGames()));
    for (std::size_t guest = 0; guest < guests.size(); ++guest) {
        auto [near, far] = makePipe();
        host.take(std::move(far));
        QObject::connect(near.get(), &Channel::received,
                         [&reader = readers[guest]](const QByteArray &line) {
                             if (const auto read = reader.read(*parseJsonObject(line)); !read)
                                 qFatal("a guest cannot read its own host: %s",
                                        qPrintable(read.error().message));
                         });
        if (qsizetype(guest) < tokens.size())
            near->sendJson({{"op", "join"}, {"protocol", 1}, {"token", tokens[qsizetype(guest)]}});
        guests.at(guest) = std::move(near);
    }
    for (const QByteArray &line : input.mid(1).split('\n')) {
        deliverAll();
        if (!line.isEmpty())
            guests.at(uchar(line.front()) % guests.size())->send(line.sliced(1));
    }
    deliverAll();
    return table.turns().count(0) > 0;
}

bool fuzzGuest(const QByteArray &lines)
{
    ChannelPtr host;
    const auto dial = [&] {
        auto [near, far] = makePipe();
        host = std::move(far);
        return std::move(near);
    };
    RemoteTable game(builtInGames(), std::make_unique<GuestLink>(dial, "token", "Ada"));
    JoinedClient client(game);
    deliverAll();
    for (const QByteArray &line : lines.split('\n')) {
        [[maybe_unused]] const auto invite = Invite::parse(line);
        host->send(line);
        deliverAll();
        if (client.history().rowCount() > 0) {
            client.history().index(client.history().rowCount() - 1).data();
            client.submit(request::LookAt{0});
        }
    }
    return client.hasGame();
}
