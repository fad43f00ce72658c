#include "tests/support/matches.h"

#include "model/base/json.h"
#include "model/games/catalog.h"
#include "model/storage/files.h"
#include "tests/support/cellar_game.h"

namespace tf::test {
namespace {

template <class T>
T orAbort(Expected<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return std::move(*result);
}

} // namespace

const Catalog &catalog()
{
    static const Catalog all{builtInGames().games + QList{cellarGame()}};
    return all;
}

Setup setupOf(const QString &game, const QJsonObject &rules, Seed seed, const QString &preset)
{
    JsonFields fields(
        {{"game", game}, {"rules", rules}, {"preset", preset.isEmpty() ? QJsonValue() : preset}});
    return orAbort(Setup::fromJson(fields, catalog(), seed));
}

Setup seated(Setup setup, const QStringList &players)
{
    for (int seat = 0; seat < players.size(); ++seat)
        setup.seats[seat].player = orAbort(Player::parse(players[seat]));
    return setup;
}

Match matchAfter(const Setup &setup, const QString &actions)
{
    Match match(setup);
    for (const QString &action :
         actions.split(actions.contains(u';') ? u';' : u' ', Qt::SkipEmptyParts))
        orAbort(match.play(action));
    return match;
}

void playRandomly(Match &match, Random &random, int mostActions)
{
    for (int played = 0; played < mostActions && match.toMove(); ++played)
        orAbort(match.play(match.view(Viewer::atSeat(*match.toMove()))->randomAction(random)));
}

int leadOf(const QString &bot, const QString &opponent, Setup setup, qint64 nodes, int games)
{
    int lead = 0;
    for (int game = 0; game < games; ++game) {
        const int botsSeat = game % 2;
        setup.seed = game / 2;
        Match match(setup);
        for (Random seeds(game); match.toMove();) {
            const int seat = *match.toMove();
            const Thinking thinking{.level = orAbort(parseLevel(seat == botsSeat ? bot : opponent)),
                                    .nodes = nodes,
                                    .seed = seeds.next()};
            orAbort(match.play(match.view(Viewer::atSeat(seat))->think(thinking).action));
        }
        lead += match.outcome()->utility(botsSeat);
    }
    return lead;
}

Frame frameOf(const Match &match, std::optional<Viewer> viewer)
{
    const Viewer seen =
        viewer.value_or(match.toMove() ? Viewer::atSeat(*match.toMove()) : Viewer::spectator());
    Frame frame = match.frameAt(match.cursor(), seen);
    frame.cause = match.lastEntry() ? Frame::Cause::Action : Frame::Cause::NewMatch;
    frame.awaitsHuman = match.toMove() && match.toMove() == seen.seat();
    return frame;
}

QJsonObject viewJson(const Match &match, Viewer viewer)
{
    return match.view(viewer)->toJson();
}

QList<QJsonObject> readJsonLines(const QString &dataFile)
{
    QList<QJsonObject> objects;
    for (const QByteArray &line : orAbort(readFile(TEST_DATA "/" + dataFile)).trimmed().split('\n'))
        objects << orAbort(parseJsonObject(line));
    return objects;
}

} // namespace tf::test
