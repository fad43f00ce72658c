// Ratings, the record that they come from, and the library of finished games.

#include "controllers/profile/library_model.h"
#include "model/games/catalog.h"
#include "tests/support/profiles.h"

namespace progress_test {

using namespace tf;
using namespace tf::test;

class ProgressTest : public QObject
{
    Q_OBJECT

    Seed m_seed = 0;

    std::optional<Profile> m_profile;

    Career career() { return settled(*m_profile).career(*setupOf("evopawness").game); }

    void record(const QString &opponent, int utility, bool isAssisted = false,
                const QJsonObject &rules = {})
    {
        m_profile->addResult(seated(setupOf("evopawness", rules, ++m_seed), {"human", opponent}),
                             utility, 10, isAssisted);
    }

    QStringList playersFound(const library::Search &search)
    {
        settled(*m_profile);
        QStringList players;
        for (const LibraryGame &game : stored(library::list, search, 0, 10))
            players << game.players.section(u'(', -1).remove(u')');
        return players;
    }

private slots:
    void init()
    {
        forgetProfile();
        settled(m_profile.emplace(catalog()));
    }
    void cleanup() { m_profile.reset(); }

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
        record("master", 1, true);
        record("master", 1, false, {{"kingHp", 7}});
        QCOMPARE(career().games, 0);

        for (const char *level : {"novice", "level:3", "level:2"})
            record(level, 1);
        const double peak = career().glicko.rating;
        record("casual", -1);
        QCOMPARE_LT(career().glicko.rating, peak);
        QVERIFY(career().games == 4 && career().streak == 0 && career().longest == 3);
        QCOMPARE(career().nextToBeat(), Level::Casual);
    }

    void retuningABotNeverMovesAPastRating()
    {
        record("novice", 1);
        record("level:5", -1);
        const Career before = career();
        Catalog retuned = builtInGames();
        for (Game &game : retuned.games)
            for (Character &character : game.cast.characters)
                character.rating = 3000;
        const Game &game = **retuned.find("evopawness");
        m_profile.reset();
        QVERIFY(QFile::remove(dataPath("profile.sqlite"))); // So all is worked out again.
        Profile profile(retuned);
        QVERIFY(settled(profile).career(game) == before);

        // A loss to a bot that is now far stronger costs next to nothing.
        profile.addResult(Setup::againstCasual(game, 99), -1, 10, false);
        QCOMPARE(settled(profile).career(game).games, 3);
        QCOMPARE_LT(before.glicko.rating - profile.career(game).glicko.rating, 1);
    }

    void aSecondResultIsAssistedAndARecoveredOneIsNotRepeated()
    {
        const Setup setup = seated(setupOf("evopawness"), {"human", "novice"});
        m_profile->addResultIfNew(setup, -1, 10, false);
        m_profile->addResultIfNew(setup, -1, 10, false);
        m_profile->addResult(setup, 1, 10, false);
        QCOMPARE(recordOf(*m_profile).first().sliced(3),
                 QStringList({"0", "0", "1", "", "1 won, 0 drawn, 0 lost"}));
        QCOMPARE(career().games, 1);
    }

    void anyNameIsKeptAndFoundWithoutItsAccents()
    {
        const QStringList names{"Émile", "E\u0301MILE", "\ufeff\uffff'; --",
                                QString(QChar(0xd800))};
        for (const QString &name : names) {
            Setup setup = setupOf("evopawness", {}, ++m_seed);
            setup.seats[0].name = name;
            m_profile->addGame(matchAfter(setup, "resign"));
        }
        QCOMPARE(playersFound({.words = "emile"}).size(), 2);
        QCOMPARE(playersFound({.words = "émile"}).size(), 2);
        QCOMPARE(playersFound({}).size(), names.size());
        ProfileFiles files(catalog(), {});
        VERIFY_OK(files.check());
        QCOMPARE(files.takeNotices(), QStringList());
    }

    void theListComesAPageAtATimeAndFollowsTheProfile()
    {
        for (int game = 0; game < 230; ++game)
            m_profile->addGame(matchAfter(setupOf("evopawness", {}, ++m_seed), "resign"));
        LibraryModel model(catalog(), settled(*m_profile));
        model.search({}, {}, "nobody");
        model.search({}, {}, {});
        QTRY_COMPARE(model.rowCount(), 200);
        model.fetchMore({});
        QTRY_COMPARE(model.rowCount(), 230);
        m_profile->removeGames({model.at(0).key});
        QTRY_COMPARE(model.rowCount(), 229);
        QCOMPARE(*model.found(), 229);
    }

    void aReleasedLineCounts()
    {
        VERIFY_OK(makeFolder(dataFolder({})));
        VERIFY_OK(writeFile(
            dataPath("records.jsonl"),
            R"({"assisted":false,"game":"evopawness","opponent":"casual","preset":"original","seed":"7","turns":31,"utility":1})"
            "\n"));
        m_profile.emplace(catalog());
        QVERIFY(career().games == 1 && career().beaten == int(Level::Casual));
    }

    void theLibraryFiltersSortsAndDeletes()
    {
        const Match lost =
            matchAfter(seated(setupOf("evopawness"), {"human", "novice"}), "e8+ a2+ resign");
        const Match won =
            matchAfter(seated(setupOf("betelgeuse"), {"human", "master"}), "end resign");
        for (const Match *match : {&lost, &won, &lost})
            m_profile->addGame(*match);
        QCOMPARE(playersFound({}).size(), 2);
        QCOMPARE(playersFound({.game = "betelgeuse"}), QStringList{"Master"});
        QCOMPARE(playersFound({.utility = -1}), QStringList{"Novice"});
        QCOMPARE(playersFound({.words = "NOVI"}), QStringList{"Novice"});
        QCOMPARE(playersFound({.words = "%' OR 1=1 --"}), QStringList());
        QCOMPARE(playersFound({.order = library::Column::Turns}),
                 QStringList({"Novice", "Master"}));

        m_profile->keepReview(library::keyOf(lost), "review");
        QCOMPARE(m_profile->fetchReview(library::keyOf(lost)), "review");
        QCOMPARE(m_profile->fetchReview(library::keyOf(won)), "");
        m_profile->removeGames({library::keyOf(lost)});
        QCOMPARE(playersFound({}), QStringList{"Master"});
        QCOMPARE(m_profile->fetchReview(library::keyOf(lost)), "");
    }
};

QTEST_GUILESS_MAIN(ProgressTest)

} // namespace progress_test

#include "progress_test.moc"
