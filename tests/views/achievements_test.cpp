// Achievements and first wins: what earns them, what does not, and how they are shown.

#include "model/games/achievement_sets.h"
#include "model/games/catalog.h"
#include "tests/support/profiles.h"
#include "tests/support/window_driver.h"
#include "views/play/result_banner.h"

#include <QAbstractButton>
#include <QListView>
#include <QTabWidget>

namespace achievements_test {

using namespace tf;
using namespace tf::test;

/// Black wakes a soldier, makes it a knight, and kills the sleeper on c2. White's soldier dawdles.
constexpr const char *raid = "a8+ i2+ a8-a7 i2-i3 a7-a6 i3-i4 a6=N i4-i5 a6-b4 i5-i6 b4xc2";

Setup quietBoard(const char *rival, Seed seed = 1)
{
    return seated(setupOf("evopawness", {}, seed), {"human", rival});
}

const Achievement &named(const QString &id)
{
    for (const AchievementSet &set : builtInAchievements()) {
        for (const Achievement &each : set.achievements) {
            if (each.id == id)
                return each;
        }
    }
    qFatal("no such achievement");
}

/// Those of the game's own that the first seat has done.
QStringList doneIn(const Match &match)
{
    QStringList ids;
    for (const AchievementSet &set : builtInAchievements()) {
        for (const Achievement &each : set.achievements) {
            if (set.gameId == match.game().id && each.isDoneIn
                && each.isDoneIn(playthroughOf(match)))
                ids << each.id;
        }
    }
    return ids;
}

/// A game between two levels, of which the first seat's passes for the user's.
Match botGame(const QString &game, const QString &preset, Seed seed, Level user, Level rival)
{
    Setup setup = setupOf(game, {}, seed, preset);
    for (Seat &seat : setup.seats)
        seat.player = rival;
    setup.seats.first().player = {};
    Match match(setup);
    while (const auto seat = match.toMove()) {
        const Thinking thinking{.level = *seat == 0 ? user : rival,
                                .nodes = 300,
                                .seed = seed * 10'000 + Seed(match.cursor())};
        if (!match.play(match.view(Viewer::atSeat(*seat))->think(thinking).action))
            qFatal("a bot's action was refused");
    }
    return match;
}

class AchievementsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    Profile &profile() { return settled(m_ui->desktop().profile); }
    QStringList earned() { return profile().milestones("achievement/").keys(); }

    /// The rival resigns after the raid.
    void win(const Setup &setup, bool isAssisted = false)
    {
        Match match = matchAfter(setup, raid);
        if (isAssisted)
            match.markAssisted();
        m_ui->start(std::move(match));
        VERIFY_OK(m_ui->host().resign(1));
        profile();
    }

    QString triumph()
    {
        profile();
        const QWidget *shown = m_ui->find<QWidget>("triumph");
        return shown ? shown->accessibleName() : QString();
    }

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void eachHasItsOwnIdAndEmblemAndOneWayToBeEarned()
    {
        QSet<QString> ids;
        QSet<QByteArray> emblems;
        for (const AchievementSet &set : builtInAchievements()) {
            for (const Achievement &each : set.achievements) {
                const auto emblem = readFile(":/art/badges/" + each.id + ".svg");
                VERIFY_OK(emblem);
                QVERIFY(!each.isDoneIn != !each.count);
                QVERIFY(!each.count || each.count({}) == 0);
                ids << each.id;
                emblems << *emblem;
            }
        }
        QCOMPARE(ids.size(), m_ui->desktop().achievements.total());
        QCOMPARE(emblems.size(), ids.size());
    }

    void aKillIsAForkOnlyWithTwoInReach()
    {
        // From b4 the knight reaches the sleepers on a2 and c2.
        QCOMPARE(doneIn(matchAfter(quietBoard("novice"), raid)),
                 QStringList({"rude-awakening", "fork"}));
        // From a3 it reaches only one.
        const QString slow =
            QString(raid).section(" a6-b4", 0, 0) + " a6-c7 i5-i6 c7-b5 i6-i7 b5-a3 g2+ a3xc2";
        QCOMPARE(doneIn(matchAfter(quietBoard("novice"), slow)), QStringList{"rude-awakening"});
    }

    void aCleanHuntIsToldFromASloppyOne()
    {
        const auto hunt = [](const QString &shots) {
            QStringList actions{"place a10h,a8h,a6h,a4h,a2h", "place a1h,a3h,a5h,a7h,a9h"};
            // The rival fires down the two empty columns on the right.
            for (int reply = 0; const QString &shot : shots.split(u' ')) {
                actions << shot << (reply < 10 ? "j" : "i") + QString::number(reply % 10 + 1);
                ++reply;
            }
            actions.removeLast();
            return doneIn(
                matchAfter(seated(setupOf("battleship", {}, 1, "classic"), {"human", "casual"}),
                           actions.join(u';')));
        };
        QCOMPARE(hunt("a1 b1 c1 d1 e1 a3 b3 c3 d3 a5 b5 c5 a7 b7 c7 a9 b9"),
                 QStringList({"big-fish", "hold-the-line", "elbow-room", "no-escape",
                              "coast-hugger", "sharpshooter"}));
        QCOMPARE(hunt("a3 a1 a5 b1 c1 d1 e1 b3 c3 d3 b5 c5 a7 b7 c7 a9 b9"),
                 QStringList({"hold-the-line", "elbow-room", "coast-hugger", "sharpshooter"}));
    }

    /// So none is impossible, and none comes free with every game.
    void eachIsDoneInSomeGamesOfTheBotsAndNotInOthers()
    {
        struct Series
        {
            const char *game;
            const char *preset;
            Level user;
            Level rival;
            int games;
        };
        QMap<QString, int> times;
        QMap<QString, int> games;
        for (const Series &series : {Series{"evopawness", "original", Level(9), Level(6), 16},
                                     Series{"evopawness", "rebalanced", Level(9), Level(3), 16},
                                     Series{"evopawness", "original", Level(4), Level(1), 30},
                                     Series{"evopawness", "rebalanced", Level(4), Level(2), 30},
                                     Series{"evopawness", "rebalanced", Level(3), Level(2), 20},
                                     Series{"battleship", "classic", Level(5), Level(4), 8},
                                     Series{"battleship", "classic", Level(8), Level(4), 24},
                                     Series{"battleship", "russian", Level(7), Level(4), 12},
                                     Series{"battleship", "original", Level(6), Level(1), 120},
                                     Series{"betelgeuse", "duel", Level(9), Level(4), 16},
                                     Series{"betelgeuse", "duel", Level(8), Level(6), 10},
                                     Series{"betelgeuse", "duel", Level(1), Level(8), 2},
                                     Series{"betelgeuse", "skirmish", Level(8), Level(4), 8},
                                     Series{"betelgeuse", "empire", Level(9), Level(4), 3}}) {
            games[series.game] += series.games;
            for (Seed seed = 1; seed <= Seed(series.games); ++seed) {
                for (const QString &id :
                     doneIn(botGame(series.game, series.preset, seed, series.user, series.rival)))
                    ++times[id];
            }
        }
        QStringList wrong;
        for (const AchievementSet &set : builtInAchievements()) {
            for (const Achievement &each : set.achievements) {
                if (each.isDoneIn && (times[each.id] == 0 || times[each.id] == games[set.gameId]))
                    wrong << each.id;
            }
        }
        QCOMPARE(wrong.join(u' '), "supply-line"); // Bots give no standing orders.
    }

    void aSupplyLineCountsStandingOrdersAlone()
    {
        const auto isDone = [](int ships, const QString &order) {
            const Setup setup = setupOf("betelgeuse", {{"startShips", ships}}, 1, "skirmish");
            return doneIn(matchAfter(seated(setup, {"human", "casual"}), order + ";end"))
                .contains("supply-line");
        };
        QVERIFY(isDone(100, "rally 1 3"));
        QVERIFY(!isDone(99, "rally 1 3"));
        QVERIFY(!isDone(100, "1 3 100"));
    }

    void countsGoByTheProfile()
    {
        const auto count = [](const char *id, const QStringList &milestones) {
            return named(id).count({.milestones = milestones});
        };
        QCOMPARE(count("daily-bread", {"daily/2026-12-30", "daily/2027-01-01", "daily/2026-12-31",
                                       "daily/2027-01-03", "daily/never"}),
                 3);
        QCOMPARE(count("storm-rider", {"storm/evopawness/7/9", "storm/battleship/8/12", "storm/"}),
                 12);
        QCOMPARE(count("gauntlet-summit", {"gauntlet/won/2/a", "gauntlet/won/1/b"}), 2);
        const QStringList missions{"mission/betelgeuse/a/0", "mission/betelgeuse/b/1",
                                   "mission/betelgeuse/b/3", "mission/betelgeuse/c/2",
                                   "mission/betelgeuse/shared-d/3"};
        QCOMPARE(count("star-chart", missions), 2);
        QCOMPARE(count("decorated", missions), 1);
        using enum PuzzleTry::Result;
        QCOMPARE(named("look-first")
                     .count({.puzzleTries = {{"g", "a", 0, Failed},
                                             {"g", "a", 0, Solved},
                                             {"g", "b", 0, SolvedWithHelp},
                                             {"g", "c", 0, Solved},
                                             {"g", "c", 0, Solved}}}),
                 1);
    }

    void aFirstWinIsMarkedOnceAndItsAchievementsLast()
    {
        win(quietBoard("casual"));
        QCOMPARE(triumph(), "Your first win over Fern");
        QCOMPARE(earned(), QStringList({"fork", "rude-awakening"}));
        const QWidget *toast = m_ui->find<QWidget>("award");
        VERIFY_CONTAINS(toast->accessibleName(), "Rude Awakening. A sleeper");
        QVERIFY(m_ui->find<ResultBanner>()->hasFocus());
        QVERIFY(toast->testAttribute(Qt::WA_TransparentForMouseEvents));

        m_ui->restart();
        QCOMPARE(m_ui->find<QAbstractButton>("badges")->text(), "Achievements: 2 of 42");
        win(quietBoard("casual", 2));
        QVERIFY(m_ui->find<ResultBanner>() && triumph().isEmpty() && !m_ui->find<QWidget>("award"));
    }

    void theMasterNeverGetsTheOrdinaryResult()
    {
        win(quietBoard("master"));
        QCOMPARE(triumph(), "You have conquered the Master, Ember");
        win(quietBoard("master", 2));
        QCOMPARE(triumph(), "A win over the Master, Ember");
        m_ui->start(quietBoard("master", 3));
        m_ui->type("resign");
        QVERIFY(m_ui->find<ResultBanner>() && triumph().isEmpty());
    }

    void helpOwnRulesAndASecondGoEarnNothing()
    {
        win(quietBoard("casual"), true);
        win(quietBoard("casual"));
        win(seated(setupOf("evopawness", {{"kingHp", 2}}, 2), {"human", "casual"}));
        Setup edited = quietBoard("casual", 3);
        edited.start = *Start::read(*edited.game, edited.rules, Match(edited).startAt(0));
        win(edited);
        QVERIFY(triumph().isEmpty() && earned().isEmpty());
        QVERIFY(profile().milestones("beaten/").isEmpty());
    }

    void theSheetShowsEarlierWinsAndFollowsTheProfile()
    {
        m_ui->desktop().profile.addResult(quietBoard("level:3"), 1, 20, false);
        m_ui->restart();
        QVERIFY(profile().milestones({}).isEmpty());
        m_ui->click(m_ui->find<QWidget>("badges"));
        const QAbstractItemModel &rivals = *m_ui->find<QListView>("rivals.evopawness")->model();
        QTRY_COMPARE(rivals.index(2, 0).data().toString(), "Tusk (Level 3), beaten");
        VERIFY_CONTAINS(rivals.index(1, 0).data().toString(), "still to beat");

        const auto *tabs = m_ui->find<QWidget>("achievements")->findChild<QTabWidget *>();
        const QAbstractItemModel &rows = *tabs->widget(3)->findChild<QListView *>()->model();
        profile().noteTutorialDone(builtInGames().games.first(), 0);
        profile();
        VERIFY_CONTAINS(rows.index(0, 0).data().toString(), "Graduate, 1 of 2. Finish both");
        profile().noteTutorialDone(builtInGames().games.first(), 1);
        profile();
        VERIFY_CONTAINS(rows.index(0, 0).data().toString(), "Graduate, earned.");
        QCOMPARE(tabs->tabText(3), "All Round: 1 of 8");
    }
};

QTEST_MAIN(AchievementsTest)

} // namespace achievements_test

#include "achievements_test.moc"
