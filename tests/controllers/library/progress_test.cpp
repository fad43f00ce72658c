// Ratings, the record that they come from, and the library of finished games.

#include "controllers/library/records.h"
#include "controllers/library/shelf.h"
#include "model/statistics/glicko.h"
#include "model/storage/files.h"
#include "model/storage/folders.h"
#include "tests/support/matches.h"

namespace progress_test {

using namespace tf;
using namespace tf::test;

class ProgressTest : public QObject
{
    Q_OBJECT

    Seed m_seed = 0;

    static QString recordPath() { return dataFolder({}).filePath("records.jsonl"); }
    static Career career() { return records::career(*setupOf("evopawness").game); }

    Status record(const QString &opponent, int utility, bool isAssisted = false,
                  const QJsonObject &rules = {})
    {
        return records::add(seated(setupOf("evopawness", rules, ++m_seed), {"human", opponent}),
                            utility, 10, isAssisted);
    }

    static QStringList playersFound(const shelf::Search &search)
    {
        QStringList players;
        const auto games = shelf::list(search, 0, 10);
        for (const ShelvedGame &game : *games)
            players << game.players.section(u' ', -2, -2);
        return players;
    }

private slots:
    void init() { QVERIFY(dataFolder({}).removeRecursively()); }

    void glickoGivesThePublishedExample()
    {
        const Glicko after = Glicko{1500, 200, 0.06}.after(
            std::array<Glicko::Game, 3>{{{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}}});
        QCOMPARE_LT(std::abs(after.rating - 1464.06), 0.02);
        QCOMPARE_LT(std::abs(after.deviation - 151.52), 0.02);
        QCOMPARE_LT(std::abs(after.volatility - 0.05999), 0.00001);
    }

    void levelsGoByNumberOrName()
    {
        QCOMPARE(*parseLevel("level:4"), Level::Casual);
        for (const Level level : allLevels)
            QCOMPARE(*parseLevel(levelId(level)), level);
        for (const char *id : {"level:0", "level:11", "level:", "level:2x"})
            QVERIFY2(!parseLevel(id), id);
    }

    void onlyUnassistedGamesOnPresetsAreRated()
    {
        VERIFY_OK(record("master", 1, true));
        VERIFY_OK(record("master", 1, false, {{"kingHp", 7}}));
        QCOMPARE(career().games, 0);

        for (const char *level : {"novice", "level:3", "level:2"})
            VERIFY_OK(record(level, 1));
        const double peak = career().glicko.rating;
        VERIFY_OK(record("casual", -1));
        QCOMPARE_LT(career().glicko.rating, peak);
        QVERIFY(career().games == 4 && career().streak == 0 && career().longest == 3);
        QCOMPARE(career().nextToBeat(), Level::Casual);
    }

    void theIndexFollowsTheRecord()
    {
        VERIFY_OK(record("novice", 1));
        const Career first = career();
        const QByteArray oneLine = *readFile(recordPath());
        VERIFY_OK(record("level:5", 1));
        const Career second = career();
        QCOMPARE(second.games, 2);

        VERIFY_OK(
            writeFile(dataFolder({}).filePath("records-index.sqlite"), QByteArray(9000, 'x')));
        QVERIFY(career() == second);
        VERIFY_OK(writeFile(recordPath(), oneLine));
        QVERIFY(career() == first);
    }

    void aReleasedLineCounts()
    {
        VERIFY_OK(makeFolder(dataFolder({})));
        VERIFY_OK(writeFile(
            recordPath(),
            R"({"assisted":false,"game":"evopawness","opponent":"casual","preset":"original","seed":"7","turns":31,"utility":1})"
            "\n"));
        QVERIFY(career().games == 1 && career().beaten == int(Level::Casual));
    }

    void theLibraryFiltersSortsAndDeletes()
    {
        const Match lost =
            matchAfter(seated(setupOf("evopawness"), {"human", "novice"}), "e8+ a2+ resign");
        const Match won =
            matchAfter(seated(setupOf("betelgeuse"), {"human", "master"}), "end resign");
        for (const Match *match : {&lost, &won, &lost})
            VERIFY_OK(shelf::add(*match));
        QCOMPARE(*shelf::count({}), 2);
        QCOMPARE(playersFound({.game = "betelgeuse"}), QStringList{"Master"});
        QCOMPARE(playersFound({.utility = -1}), QStringList{"Novice"});
        QCOMPARE(playersFound({.words = "NOVI"}), QStringList{"Novice"});
        QCOMPARE(playersFound({.words = "%' OR 1=1 --"}), QStringList());
        QCOMPARE(playersFound({.order = shelf::Column::Turns}), QStringList({"Novice", "Master"}));

        VERIFY_OK(shelf::keepReview(shelf::keyOf(lost), "review"));
        QCOMPARE(shelf::reviewOf(shelf::keyOf(lost)), "review");
        QCOMPARE(shelf::reviewOf(shelf::keyOf(won)), "");
        VERIFY_OK(shelf::remove({shelf::list({.utility = -1}, 0, 1)->first().id}));
        QCOMPARE(playersFound({}), QStringList{"Master"});
        QCOMPARE(shelf::reviewOf(shelf::keyOf(lost)), "");
    }
};

QTEST_GUILESS_MAIN(ProgressTest)

} // namespace progress_test

#include "progress_test.moc"
