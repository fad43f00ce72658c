#include "controllers/coach/performance.h"
#include "controllers/coach/review.h"
#include "model/games/catalog.h"
#include "model/statistics/sample.h"
#include "tests/support/matches.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSet>
#include <cmath>

namespace coach_test {

using namespace tf;
using namespace tf::test;

namespace {

const Thinking brief{.nodes = 3000, .seed = 1};

QList<ReviewedAction> reviewOf(const Match &match, Viewer viewer = Viewer::spectator(),
                               qint64 nodes = 3000)
{
    return reviewMatch(match.copy(),
                       {viewer, {0, 1}, match.length(), {.nodes = nodes, .threads = 2}});
}

QString printed(const QList<ReviewedAction> &actions)
{
    QString text;
    QDebug stream(&text);
    for (const ReviewedAction &action : actions) {
        stream << action.action << action.luck << (action.judgement ? action.text() : QString());
        for (const Gauge &gauge : action.gauges)
            stream << gauge.values;
    }
    return text;
}

} // namespace

class CoachTest : public QObject
{
    Q_OBJECT

private slots:
    void aPassedOverWinInOneIsABlunder()
    {
        const Setup sharp =
            setupOf("evopawness", {{"soldierStep", 8}, {"soldierAtk", 15}, {"runes", "off"}});
        const Judgement judgement = *reviewOf(matchAfter(sharp, "e8+ a2+ e8xe2")).last().judgement;
        QCOMPARE(judgement.grade, Grade::Blunder);
        QCOMPARE(judgement.best.action, "e8xe1");
        QCOMPARE(judgement.best.reason, "kills the king; wins at once");
    }

    void soIsAPassedOverLastShot()
    {
        const Setup setup = setupOf("battleship", {{"ships", QJsonArray{3}}});
        const Judgement judgement =
            *reviewOf(matchAfter(setup, "place a1h;place a1h;a1;d4;b1;d3;c3")).last().judgement;
        QCOMPARE(judgement.grade, Grade::Blunder);
        QCOMPARE(judgement.best.action, "c1");
        VERIFY_CONTAINS(judgement.best.reason, "wins at once");
    }

    void aHintIsMastersActionWithAReason()
    {
        for (const Game &game : builtInGames().games) {
            Match match(setupOf(game.id, {}, 1, game.schema.presets[1].id));
            for (Random random(1); match.toMove() && match.cursor() < 60;
                 playRandomly(match, random, 1)) {
                const auto view = match.view(Viewer::atSeat(*match.toMove()));
                const Hint hint = game.coach->hint(*view, brief);
                VERIFY_OK(match.copy().play(hint.action));
                QVERIFY(!hint.reason.isEmpty());
                const QList<Mark> marks = game.coach->marksOf(*view, hint.action);
                QVERIFY(game.hasLongTurns ? marks.isEmpty() || hint.marks.contains(marks.first())
                                          : hint.marks == marks);
                QVERIFY(!hint.marks.isEmpty() || hint.action == "end" || hint.action == "pass");
                // The other games' masters vary their play, where the coach keeps to the best.
                QVERIFY(game.id != "betelgeuse" || hint.action == view->think(brief).action);
            }
        }
    }

    void betelgeusesReviewGivesTheAdviceOfItsHint()
    {
        using namespace std::chrono_literals;
        Match match(setupOf("betelgeuse", {}, 1, "duel"));
        const Coach &coach = *match.game().coach;
        int launchesAdvised = 0;
        for (Random random(1); match.cursor() < 12;) {
            const auto view = match.view(Viewer::atSeat(*match.toMove()));
            const Hint hint = coach.hint(*view, {.time = 1s, .seed = random.next()});
            const Judgement ofEnding = coach.judge(*view, "end", ReviewPlan().limits);
            QVERIFY(ofEnding.best == hint);
            for (const QString &order : hint.line) {
                const auto now = match.view(Viewer::atSeat(*match.toMove()));
                if (order == hint.action || order == "end")
                    QCOMPARE(coach.judge(*now, order, ReviewPlan().limits).grade, Grade::Best);
                VERIFY_OK(match.play(order));
            }
            launchesAdvised += hint.action == "end" ? 0 : 1;
        }
        QCOMPARE_GT(launchesAdvised, 0);
    }

    void aGameThatEndedAtTheLimitIsReviewedToItsEnd()
    {
        for (const char *preset : {"original", "skirmish", "duel"}) {
            Match match(setupOf("betelgeuse", {{"turnLimit", 3}}, 1, preset));
            while (match.toMove())
                VERIFY_OK(match.play("end"));
            const QList<double> chances = reviewOf(match).last().gauges.first().values;
            QCOMPARE(chances[0], (match.outcome()->utility(0) + 1) / 2.0);
        }
    }

    void aWoundedKingCountsForMoreBetweenBeginners()
    {
        const Match match = matchAfter(
            setupOf("evopawness", {{"soldierStep", 8}, {"soldierAtk", 5}}), "e8+ a2+ e8xe1");
        const auto chance = [&](Level level, int seat, double searched) {
            return match.game().coach->chanceAmong(level, *match.view(Viewer::spectator()), seat,
                                                   searched);
        };
        QCOMPARE(chance(Level::Skilled, 0, 0.5), 0.5);
        QCOMPARE_GT(chance(Level::Casual, 0, 0.5), 0.54);
        for (const Level level : allLevels) {
            QCOMPARE_GT(chance(level, 0, 0.7), chance(level, 0, 0.3));
            QCOMPARE(chance(level, 0, 0.7) + chance(level, 1, 0.3), 1.0);
        }
    }

    void betelgeusesHintPromisesOnlyLikelyCapturesAndNamesTheRest()
    {
        const QRegularExpression capture(R"(^(take|snipe) .*?(\d+)%)");
        const QRegularExpression purpose("^(take|snipe|win|hold|scout|soften|feint|gather) ");
        QSet<QString> verbs;
        for (Seed seed = 0; seed < 6; ++seed) {
            Match match(setupOf("betelgeuse", {{"fog", seed % 2 == 0}}, seed, "duel"));
            while (match.toMove() && match.cursor() < 100) {
                const Hint hint =
                    match.game().coach->hint(*match.view(Viewer::atSeat(*match.toMove())), brief);
                QCOMPARE(hint.parts.isEmpty(), hint.line.size() == 1);
                for (const QString &part : hint.parts) {
                    QVERIFY2(purpose.match(part).hasMatch(), qPrintable(part));
                    verbs << part.section(u' ', 0, 0);
                    if (const auto words = capture.match(part); words.hasMatch())
                        QVERIFY2(words.captured(2).toInt() >= 50, qPrintable(part));
                }
                for (const QString &order : hint.line)
                    VERIFY_OK(match.play(order));
            }
        }
        QVERIFY(verbs.contains({"take", "hold", "scout", "gather"}));
    }

    void betelgeusesReviewGradesWholeTurnsAndSaysWhy()
    {
        // The whole home goes to the rival's, in two fleets, and leaves every free star.
        const Match match =
            matchAfter(setupOf("betelgeuse", {}, 1, "duel"), "1 2 20;1 2 20;end;end");
        const QList<ReviewedAction> review = reviewOf(match);
        QVERIFY(review[0].isFault());
        QCOMPARE(review[0].name, "send 2 fleets");
        QCOMPARE(review[0].marks.size(), 2);
        QCOMPARE(review[0].judgement->reason.idea, "longShot");
        VERIFY_CONTAINS(review[0].advice(), "With 40 ship");
        QVERIFY(review[1].isGradedElsewhere() && review[2].isGradedElsewhere());
        QCOMPARE(Performance::of(match.game(), 0, review).decisions(), 1);
        QVERIFY(
            QStringList({"missedStar", "giantIgnored"}).contains(review[3].judgement->reason.idea));

        const auto judged = [&](const QStringList &turn) {
            Match tried(match.setup());
            for (const QString &order : turn.first(turn.size() - 1)) [[maybe_unused]]
                const Status played = tried.play(order);
            return judgeTry(*match.game().coach, *tried.view(Viewer::atSeat(0)), review[0],
                            turn.join(u';'), {.nodes = brief.nodes});
        };
        const QStringList better = review[0].judgement->best.line;
        QCOMPARE(judged(better).grade, Grade::Best);
        QVERIFY(judged({"1 2 20", "1 2 20", "end"}) == *review[0].judgement);
        // One right order does not make a right turn.
        const QString rest = QString("1 2 %1").arg(40 - better[0].section(u' ', 2).toInt());
        QCOMPARE_GE(judged({better[0], rest, "end"}).grade, Grade::Inaccuracy);
    }

    void betelgeusesChancesMoveOnlyWhenATurnBringsNews()
    {
        const auto chancesOf = [](const Match &match) {
            QList<double> chances;
            for (const ReviewedAction &action : reviewOf(match))
                chances << action.gauges.first().values[0];
            return chances;
        };
        // Four empty turns, production on the fifth, and then a turn with a launch.
        const QList<double> chances = chancesOf(
            matchAfter(setupOf("betelgeuse"), QString("end;").repeated(10) + "1 2 8;end;end"));
        QCOMPARE(chances.first(9), QList<double>(9, chances[0]));
        QCOMPARE(chances.sliced(9, 3), QList<double>(3, chances[9]));
        QVERIFY(chances[12] != chances[9]);
    }

    void resigningIsNoBlunder()
    {
        const Judgement judgement =
            *reviewOf(matchAfter(setupOf("betelgeuse"), "end;resign")).last().judgement;
        QCOMPARE(judgement.grade, Grade::Good);
        QCOMPARE(judgement.loss, 0);
        VERIFY_CONTAINS(judgement.best.reason, "the chance of winning was about");
    }

    void masterGradesFarBetterThanNovice_data()
    {
        QTest::addColumn<QString>("game");
        for (const Game &game : builtInGames().games)
            QTest::newRow(qPrintable(game.id)) << game.id;
    }

    void masterGradesFarBetterThanNovice()
    {
        QFETCH(QString, game);
        std::array<double, 2> losses{};
        for (Seed seed = 0; seed < 4; ++seed) {
            const int master = int(seed % 2);
            const qint64 nodes = game == "evopawness" ? 5000 : 100'000;
            Match match(setupOf(game, {}, seed, (*catalog().find(game))->schema.presets[1].id));
            for (Random seeds(seed); match.toMove() && match.cursor() < 60;) {
                const Thinking thinking{.level = match.toMove() == master ? Level::Master
                                                                          : Level::Novice,
                                        .nodes = nodes,
                                        .seed = seeds.next()};
                VERIFY_OK(match.play(
                    match.view(Viewer::atSeat(*match.toMove()))->think(thinking).action));
            }
            const QList<ReviewedAction> review = reviewOf(match, Viewer::spectator(), nodes);
            losses[0] += Performance::of(match.game(), master, review).meanLoss();
            losses[1] += Performance::of(match.game(), 1 - master, review).meanLoss();
        }
        qInfo("master %.4f, novice %.4f", losses[0] / 4, losses[1] / 4);
        QVERIFY(3 * losses[0] < losses[1]);
    }

    void hiddenThingsChangeNothing_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QJsonObject>("rules");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<Seed>("secondSeed");
        QTest::newRow("future runes")
            << "evopawness" << QJsonObject() << "a8+ a2+" << "a8+ a2+" << Seed(2);
        QTest::newRow("the enemy fleet") << "battleship" << QJsonObject{{"ships", QJsonArray{3, 2}}}
                                         << "place a1h,a3h;place a1h,a4h;a1;b2"
                                         << "place a1h,a3h;place a1v,d3v;a1;b2" << Seed(1);
        QTest::newRow("fleets in fog")
            << "betelgeuse"
            << QJsonObject{{"fog", true},
                           {"startShips", 30},
                           {"width", 64},
                           {"layout", "fair"},
                           {"stars", 2}}
            << "1 2 3;end;end" << "1 2 3;end;2 1 20;2 1 10;end" << Seed(1);
    }

    void hiddenThingsChangeNothing()
    {
        QFETCH(QString, game);
        QFETCH(QJsonObject, rules);
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(Seed, secondSeed);
        const Match one = matchAfter(setupOf(game, rules), first);
        const Match other = matchAfter(setupOf(game, rules, secondSeed), second);
        const Coach &coach = *one.game().coach;
        const Viewer viewer = Viewer::atSeat(0);
        QVERIFY(coach.hint(*one.view(viewer), brief) == coach.hint(*other.view(viewer), brief));
        QVERIFY(coach.survey(*one.view(viewer), brief) == coach.survey(*other.view(viewer), brief));
        QCOMPARE(printed(reviewOf(one, viewer)), printed(reviewOf(other, viewer)));
        for (const ReviewedAction &action : reviewOf(other, viewer))
            QCOMPARE(action.judgement.has_value(), action.seat == 0);
    }

    void overlaysMarkWhatIsAtRisk()
    {
        const auto labelsAfter = [](const Setup &setup, const QString &actions) {
            QStringList labels;
            for (const Mark &mark :
                 setup.game->coach
                     ->survey(*matchAfter(setup, actions).view(Viewer::atSeat(0)), brief)
                     .marks)
                labels << QString("%1 %2").arg(mark.place).arg(mark.label);
            return labels;
        };
        QCOMPARE(labelsAfter(setupOf("evopawness", {{"soldierStep", 7}, {"soldierAtk", 3}}), "e8+"),
                 QStringList({"4 −3", "13 Can die"}));
        QCOMPARE(labelsAfter(setupOf("betelgeuse",
                                     {{"stars", 4},
                                      {"width", 7},
                                      {"height", 4},
                                      {"startShips", 20},
                                      {"defence", 0.2}},
                                     2),
                             "1 2 20;"),
                 QStringList{"1 #2 falls on turn 3"});
        // Of the four ways to lay a ship of two in a sea of 2 by 2, two are left after a hit.
        QCOMPARE(labelsAfter(
                     setupOf("battleship", {{"width", 2}, {"height", 2}, {"ships", QJsonArray{2}}}),
                     "place a1h;place a1h;a1;a1"),
                 QStringList({"677 50", "702 50"}));
    }

    void luckAveragesOut()
    {
        for (const Game &game : builtInGames().games) {
            Sample luck;
            for (Seed seed = 0; luck.size() < (game.id == "evopawness" ? 30 : 300); ++seed) {
                QVERIFY2(seed < 100 || luck.size() > 0, "this game's coach never reports luck");
                Match match(setupOf(game.id, {}, seed));
                Random random(seed);
                playRandomly(match, random, 200);
                for (const ReviewedAction &action :
                     reviewMatch(match.copy(), {.length = match.length(), .limits = brief})) {
                    if (!action.luck.isEmpty())
                        luck.add(action.luck[0]);
                }
            }
            QVERIFY2(luck.standardError() > 0 && std::abs(luck.mean()) < 3.5 * luck.standardError(),
                     qPrintable(game.id));
        }
    }

    /// The squared error of saying "even" throughout would be 0.25.
    void battleshipsChancesForetellTheWinner()
    {
        Sample error;
        for (Seed seed = 0; seed < 60; ++seed) {
            Match match(setupOf("battleship", {}, seed, seed % 2 == 0 ? "classic" : "russian"));
            QList<double> chances;
            for (Random seeds(seed); match.toMove();) {
                chances << match.game()
                               .coach->gauges(*match.view(Viewer::bystander()))
                               .first()
                               .values[0];
                VERIFY_OK(match.play(match.view(Viewer::atSeat(*match.toMove()))
                                         ->think({.level = Level::Skilled, .seed = seeds.next()})
                                         .action));
            }
            for (const double chance : chances)
                error.add(std::pow(chance - int(match.outcome()->winner() == 0), 2));
        }
        qInfo("%.3f", error.mean());
        QVERIFY(error.mean() < 0.22);
    }
};

QTEST_GUILESS_MAIN(CoachTest)

} // namespace coach_test

#include "coach_test.moc"
