// What every game that starts from a position must do.

#include "model/base/json.h"
#include "model/games/catalog.h"
#include "model/storage/position_file.h"
#include "model/storage/save_file.h"
#include "tests/support/contract.h"
#include "tests/support/matches.h"

namespace start_contract_test {

using namespace tf;
using namespace tf::test;

namespace {

Setup startingAt(Setup setup, const Start &start, Seed seed)
{
    setup.start = start;
    setup.seed = seed;
    return setup;
}

void verifySameStart(const Match &match, Viewer viewer, Seed seed)
{
    const auto view = match.view(viewer);
    Warnings warnings;
    const auto start =
        Start::read(match.game(), match.setup().rules,
                    {{"toMove", *match.toMove()}, {"view", view->toJson()}}, &warnings);
    QVERIFY2(start, qPrintable(errorOf(start) + jsonText(view->toJson())));
    QCOMPARE(warnings, Warnings());

    const Match begun(startingAt(match.setup(), *start, seed));
    QCOMPARE(begun.toMove(), match.toMove());
    QCOMPARE(jsonText(viewJson(begun, viewer)), jsonText(view->toJson()));
    QVERIFY(*begun.view(viewer) == *view);
    const Viewer mover = Viewer::atSeat(*match.toMove());
    QCOMPARE(begun.view(mover)->actions(), match.view(mover)->actions());
}

/// Plays on, and checks that every view can be sent and the game saved.
void verifyPlayable(Match match, Random &random)
{
    for (int round = 0; round < 3; ++round) {
        const auto loaded = decodeMatch(encodeMatch(match), catalog());
        VERIFY_OK(loaded);
        QCOMPARE(encodeMatch(*loaded), encodeMatch(match));
        for (int seat = 0; seat < match.seatCount(); ++seat) {
            const QJsonObject view = viewJson(match, Viewer::atSeat(seat));
            QCOMPARE(viewJson(*loaded, Viewer::atSeat(seat)), view);
            VERIFY_OK(match.game().viewFromJson(match.setup().rules, view));
        }
        if (match.toMove())
            VERIFY_OK(match.play(match.view(Viewer::atSeat(*match.toMove()))
                                     ->think({.level = random.pick(allLevels), .nodes = 300})
                                     .action));
        playRandomly(match, random, 12);
    }
}

QJsonValue shouted(const QJsonValue &json)
{
    if (json.isArray())
        return listJson(json.toArray(), shouted);
    if (!json.isObject())
        return json.isString() ? json.toString().toUpper() + u' ' : json;
    QJsonObject object;
    for (const QString &key : json.toObject().keys())
        object[key.toUpper()] = shouted(json[key]);
    return object;
}

} // namespace

class StartContractTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addSetupsOf(builtInGames()); }

    void aGameFromASeatsPositionShowsThatSeatTheSame()
    {
        QFETCH_GLOBAL(Setup, setup);
        Match match(setup);
        Random random(setup.seed);
        while (match.toMove() && !QTest::currentTestFailed()) {
            verifySameStart(match, Viewer::atSeat(*match.toMove()), random.next());
            verifySameStart(match, Viewer::atSeat(random.below(match.seatCount())), random.next());
            if (random.chance(0.2))
                verifySameStart(match,
                                random.chance(0.5) ? Viewer::spectator() : Viewer::bystander(),
                                random.next());
            // Every position at first, and then ever fewer, since a game can be very long.
            playRandomly(match, random, match.cursor() < 200 ? 1 : match.cursor() / 4);
        }
    }

    void aWholePositionUnderTheSameSeedGoesOnAsTheGameDid()
    {
        QFETCH_GLOBAL(Setup, setup);
        Match match(setup);
        Random random(setup.seed);
        playRandomly(match, random, 120);
        const int cursor = random.below(match.length());
        const auto start = Start::read(*setup.game, setup.rules, match.startAt(cursor));
        VERIFY_OK(start);
        Match again(startingAt(setup, *start, setup.seed));
        for (const Match::Entry &entry : std::span(match.entries()).subspan(cursor))
            VERIFY_OK(again.play(entry.played.action));
        for (int seat = 0; seat < match.seatCount(); ++seat)
            QCOMPARE(viewJson(again, Viewer::atSeat(seat)), viewJson(match, Viewer::atSeat(seat)));
    }

    void whatIsDrawnCanBePlayedAndSaved()
    {
        QFETCH_GLOBAL(Setup, setup);
        Match match(setup);
        Random random(setup.seed);
        for (int round = 0; round < 4 && match.toMove();
             ++round, playRandomly(match, random, random.between(1, 40))) {
            const auto start =
                Start::of(*setup.game, setup.rules, *match.view(Viewer::atSeat(*match.toMove())));
            VERIFY_OK(start);
            verifyPlayable(Match(startingAt(setup, *start, random.next())), random);
        }
    }

    void aCopiedPositionIsReadInAnyLetterCase()
    {
        QFETCH_GLOBAL(Setup, setup);
        Match match(setup);
        Random random(setup.seed);
        playRandomly(match, random, 30);
        const auto start = Start::read(*setup.game, setup.rules, match.startAt(match.length() - 1));
        const QJsonValue loud =
            shouted(*parseJsonObject(encodePosition(*setup.game, setup.rules, start->toJson())));
        const auto file = PositionFile::decode(jsonText(loud), builtInGames(), nullptr);
        VERIFY_OK(file);
        QVERIFY(file->game == setup.game && file->rules == setup.rules);
        const auto read = Start::read(*setup.game, setup.rules, file->start);
        VERIFY_OK(read);
        QCOMPARE(read->toJson(), start->toJson());
    }

    void aFalsePositionIsRefusedOrHarmless()
    {
        QFETCH_GLOBAL(Setup, setup);
        Match match(setup);
        Random random(setup.seed);
        while (match.toMove() && match.cursor() < 60 && !QTest::currentTestFailed()) {
            const QJsonObject view = viewJson(match, Viewer::atSeat(*match.toMove()));
            const QJsonValue lie = damaged(view, random, [&](const QJsonValue &value) {
                return random.chance(0.2) ? nonsense(random) : nearMiss(value, random);
            });
            if (const auto start = Start::read(*setup.game, setup.rules, {{"view", lie}}))
                verifyPlayable(Match(startingAt(setup, *start, 1)), random);
            playRandomly(match, random, 6);
        }
    }
};

QTEST_GUILESS_MAIN(StartContractTest)

} // namespace start_contract_test

#include "start_contract_test.moc"
