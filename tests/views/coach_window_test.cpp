#include "controllers/settings/quick_play.h"
#include "model/games/catalog.h"
#include "model/storage/files.h"
#include "model/storage/folders.h"
#include "tests/support/profiles.h"
#include "tests/support/window_driver.h"
#include "views/board/board_view.h"
#include "views/coach/review_graph.h"
#include "views/play/result_banner.h"

#include <QJsonArray>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QTableView>

namespace coach_window_test {

using namespace tf;
using namespace tf::test;

class CoachWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    const Advisor &advisor() { return m_ui->desktop().advisor; }

    /// An active soldier on e8 kills the king with one blow.
    static Setup sharpGame()
    {
        return seated(setupOf("evopawness", {{"soldierStep", 8},
                                             {"soldierAtk", 15},
                                             {"runes", "off"},
                                             {"manaStart", 3},
                                             {"manaPerTurn", 0}}),
                      {"human", "novice"});
    }

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void eachTutorialCanBePlayedToItsEnd()
    {
        for (const Game &game : builtInGames().games) {
            for (const Tutorial &tutorial : game.coach->tutorials()) {
                m_ui->click(m_ui->find<QWidget>("learn." + game.id));
                while (const Tutorial::Step *step = m_ui->client().nextStep()) {
                    QCOMPARE(m_ui->find<QLabel>("instruction")->text(), step->instruction);
                    const int cursor = m_ui->match().cursor();
                    m_ui->type(step->action);
                    QVERIFY2(m_ui->match().cursor() > cursor, qPrintable(m_ui->notice()));
                    QVERIFY(m_ui->waitForHumanOrEnd());
                }
                QCOMPARE(m_ui->match().length(), tutorial.steps.size());
                VERIFY_CONTAINS(m_ui->status(), "You win!");
                m_ui->clickButton("Play a Full Game");
                QVERIFY(m_ui->match().setup().rules
                        == *game.schema.preset(QuickPlay::load(game).preset));
                m_ui->trigger("closeGame");
                settled(m_ui->desktop().profile);
                // No tick stands beside a lesson that is still to be taken.
                const auto *learn = m_ui->find<QPushButton>("learn." + game.id);
                QCOMPARE(learn->icon().isNull(), learn->text() == "Learn to Play Well");
            }
            QVERIFY(m_ui->desktop().profile.isTutorialDone(game, 0)
                    && m_ui->desktop().profile.isTutorialDone(game, 1));
        }
        QVERIFY(recordOf(m_ui->desktop().profile).isEmpty());
    }

    void aTutorialChecksEachAction()
    {
        m_ui->click(m_ui->find<QWidget>("learn.evopawness"));
        QCOMPARE(advisor().marks.at(0).place, 7 * 9 + 4);
        m_ui->type("a8+");
        QCOMPARE(m_ui->notice(), "That is legal, but this step asks for the marked action: e8+");
        QCOMPARE(m_ui->match().length(), 0);
    }

    void noHintOutlivesItsPosition()
    {
        m_ui->start(setupOf("evopawness"));
        m_ui->type("a8+");
        m_ui->press(Qt::Key_F2);
        QTRY_VERIFY(advisor().hint());
        VERIFY_CONTAINS(m_ui->status(), "Hint: " + advisor().hint()->action);
        QVERIFY(m_ui->match().isAssisted() && advisor().marks.rowCount() == 1);
        m_ui->trigger("undo");
        QVERIFY(!advisor().hint() && advisor().marks.rowCount() == 0);

        m_ui->trigger("hint");
        m_ui->start(setupOf("battleship"));
        QVERIFY(!advisor().hint() && !m_ui->match().isAssisted());

        // Hints are sought in turn, so the old game's would have come before this one.
        QStringList hints;
        const QObject scope;
        connect(&advisor(), &Advisor::hintChanged, &scope, [&] {
            if (advisor().hint())
                hints << advisor().hint()->action;
        });
        m_ui->client().submit(request::HandOver{});
        m_ui->trigger("hint");
        QTRY_VERIFY(!hints.isEmpty());
        VERIFY_CONTAINS(hints.first(), "place");
    }

    void theOverlayFollowsPlayAndIsOffInANewGame()
    {
        m_ui->start(matchAfter(
            seated(setupOf("battleship", {{"ships", QJsonArray{2}}}), {"human", "novice"}),
            "place a1h;place a1h"));
        QCOMPARE(advisor().marks.rowCount(), 0);
        m_ui->press(Qt::Key_F3);
        QTRY_VERIFY(advisor().marks.rowCount() > 4);
        m_ui->type("a1");
        QTRY_COMPARE(advisor().marks.rowCount(), 2);
        m_ui->trigger("rematch");
        QVERIFY(!advisor().showsOverlay());
    }

    void aReviewLeadsToARetry()
    {
        m_ui->start(matchAfter(sharpGame(), "e8+ a2+ e8xe2"));
        QVERIFY(m_ui->waitForHumanOrEnd());
        m_ui->type("resign");
        m_ui->clickButton("Review");
        QTRY_VERIFY(m_ui->find<QListView>("decisions")
                    && m_ui->find<QLabel>("summary")->text().contains("in 3 decisions"));
        m_ui->click(m_ui->find<ReviewGraph>(), QPoint(1, 20));
        QCOMPARE(m_ui->client().frame().step, 0);

        auto *list = m_ui->find<QListView>("decisions");
        const QModelIndex blunder =
            list->model()
                ->match(list->model()->index(0, 0), Qt::DisplayRole, "Turn 3, e8xe2: Blunder")
                .value(0);
        m_ui->click(list->viewport(), list->visualRect(blunder).center());
        QCOMPARE(m_ui->status(), "Best: e8xe1. Kills the king; wins at once");
        m_ui->trigger("playFromHere");
        QVERIFY(!m_ui->find<ReviewGraph>());
        m_ui->type("e8xe1");
        QCOMPARE(recordOf(m_ui->desktop().profile).first().sliced(3),
                 QStringList({"0", "0", "1", "", "1 won, 0 drawn, 0 lost"}));
    }

    void theDrillAsksForABetterActionAndPlaysNone()
    {
        using State = MistakeDrill::State;
        m_ui->start(matchAfter(sharpGame(), "e8+ a2+ e8xe2"));
        QVERIFY(m_ui->waitForHumanOrEnd());
        m_ui->type("resign");
        const int length = m_ui->match().length();
        m_ui->trigger("review");
        QTRY_VERIFY(!m_ui->desktop().review.isRunning());
        QCOMPARE(m_ui->client().history().signAt(2), "??");

        const MistakeDrill &drill = m_ui->desktop().drill;
        m_ui->clickButton("Learn From Mistakes");
        QCOMPARE(m_ui->client().frame().step, 2);
        const auto buttons = m_ui->window().findChildren<QPushButton *>();
        QVERIFY(!(*std::ranges::find(buttons, "Lines", &QPushButton::text))->isEnabled());
        for (const char *wrong : {"e8xe2", "e8-e7"}) {
            m_ui->type(wrong);
            QTRY_COMPARE(drill.state(), State::Wrong);
        }
        m_ui->type("e8xe1");
        QTRY_COMPARE(drill.state(), State::Right);
        m_ui->clickButton("Next");
        VERIFY_CONTAINS(m_ui->find<QLabel>("drill")->text(), "1 of 1");
        QVERIFY(m_ui->match().length() == length && m_ui->match().outcome());
    }

    void betelgeusesDrillTakesOrdersAndJudgesTheWholeTurn()
    {
        using State = MistakeDrill::State;
        m_ui->start(matchAfter(seated(setupOf("betelgeuse", {}, 1, "duel"), {"human", "novice"}),
                               "1 2 40;end;end"));
        m_ui->type("resign");
        const int length = m_ui->match().length();
        m_ui->trigger("review");
        QTRY_VERIFY(!m_ui->desktop().review.isRunning());
        const QStringList better = m_ui->desktop().review.faults().first().judgement->best.line;
        const auto fleetsShown = [&] {
            return m_ui->client().frame().view->toJson().value("fleets").toArray().size();
        };

        const MistakeDrill &drill = m_ui->desktop().drill;
        m_ui->clickButton("Learn From Mistakes");
        m_ui->type("1 2 40");
        QCOMPARE(drill.state(), State::Asking);
        QCOMPARE(fleetsShown(), 1);
        m_ui->type("end");
        VERIFY_CONTAINS(drill.text(), "That is what you played");

        // The orders stay to be changed, and Undo reaches no further than they do.
        QCOMPARE(fleetsShown(), 1);
        for (int press = 0; press < 2; ++press)
            m_ui->trigger("undo");
        QCOMPARE(fleetsShown(), 0);
        m_ui->type("1 2 39");
        m_ui->type("end");
        QTRY_VERIFY(drill.text().contains("With 39 ship"));
        m_ui->trigger("undo");
        for (const QString &order : better)
            m_ui->type(order);
        QTRY_COMPARE(drill.state(), State::Right);
        QVERIFY(m_ui->match().cursor() == length && m_ui->match().outcome());
    }

    void aStoredReviewOpensWithWhatDecidedTheGameAndLeadsToPuzzles()
    {
        m_ui->start(matchAfter(sharpGame(), "e8+ a2+ e8xe2"));
        QVERIFY(m_ui->waitForHumanOrEnd());
        m_ui->type("resign");
        const ReviewRun &review = m_ui->desktop().review;
        for (const bool isStored : {false, true}) {
            m_ui->trigger("review");
            QTRY_VERIFY(!review.isRunning());
            QCOMPARE(review.wasRecalled(), isStored);
            settled(m_ui->desktop().profile);
        }
        QCOMPARE(review.listed.at(0).section, "What decided the game");
        m_ui->clickButton("Review Again");
        QTRY_VERIFY(!review.isRunning());
        QVERIFY(!review.wasRecalled() && review.actions.rowCount() == m_ui->match().length());

        settled(m_ui->desktop().profile);
        m_ui->trigger("record");
        QTRY_VERIFY(m_ui->find<QPushButton>("practise.lastBlow"));
        m_ui->click(m_ui->find<QPushButton>("practise.lastBlow"));
        PuzzleRun &puzzles = m_ui->desktop().puzzles;
        QVERIFY(puzzles.puzzle());
        const QString first = puzzles.puzzle()->id;
        QCOMPARE(puzzles.puzzle()->idea, "lastBlow");
        puzzles.startNext(*puzzles.puzzle()->game);
        QVERIFY(puzzles.puzzle()->id != first && puzzles.puzzle()->idea == "lastBlow");
    }

    void aBattleshipReviewTellsOfTheFleetAndOfHabits()
    {
        for (const Seed seed : {1, 2}) {
            m_ui->start(matchAfter(seated(setupOf("battleship", {{"ships", QJsonArray{2}}}, seed),
                                          {"human", "novice"}),
                                   "place a1h;place c3v;a1;d4"));
            m_ui->type("resign");
            settled(m_ui->desktop().profile);
        }
        m_ui->trigger("review");
        QTRY_VERIFY(m_ui->desktop().habits.report());
        VERIFY_CONTAINS(m_ui->find<QLabel>("summary")->text(), "shots to sink your fleet");
        QCOMPARE(m_ui->desktop().habits.report()->maps[0].title, "Where you hid in 2 games");
        m_ui->clickButton("Your Habits");
        QVERIFY(m_ui->find<QWidget>("habits"));
        m_ui->trigger("closeGame");
        QVERIFY(!m_ui->desktop().habits.report());
    }

    void aReviewShowsWhatWasKnownUntilAskedForMore()
    {
        m_ui->start(matchAfter(
            seated(setupOf("battleship", {{"ships", QJsonArray{2}}}), {"human", "novice"}),
            "place a1h;place c3v;a1;d4"));
        m_ui->type("resign");
        m_ui->trigger("review");
        QTRY_VERIFY(!m_ui->desktop().review.isRunning());
        m_ui->desktop().timeline.goTo(2);
        const auto shown = [&] { return m_ui->client().frame().view->toJson(); };
        QCOMPARE(shown(), m_ui->match().viewAt(2, Viewer::atSeat(0))->toJson());
        QTRY_VERIFY(advisor().marks.rowCount() > 4);
        m_ui->desktop().review.showHidden(true);
        QCOMPARE(shown(), m_ui->match().viewAt(2, Viewer::spectator())->toJson());

        m_ui->desktop().drill.start();
        QVERIFY(!advisor().showsOverlay());
        m_ui->desktop().drill.stop();
        QVERIFY(advisor().showsOverlay());
    }

    void aKingUnderAttackIsSignalled()
    {
        m_ui->start(matchAfter(seated(sharpGame(), {"human", "human"}), "e8+"));
        VERIFY_CONTAINS(m_ui->status(), "The soldier on e8 is attacking your king");
    }

    void aWinIsRecordedOnceAndOffersTheNextLevel()
    {
        VERIFY_OK(makeFolder(dataFolder({})));
        VERIFY_OK(writeFile(dataFolder({}).filePath("records.jsonl"),
                            *readFile(TEST_DATA "/saves/v1-records.jsonl") + "{\"torn"));
        m_ui->start(matchAfter(sharpGame(), "e8+ a2+"));
        m_ui->type("e8xe1");
        QVERIFY(m_ui->find<ResultBanner>());
        m_ui->window().resize(1280, 800);
        for (const QPushButton *button : m_ui->find<ResultBanner>()->findChildren<QPushButton *>())
            QTRY_VERIFY(button->width() >= button->sizeHint().width());
        m_ui->clickButton("Play Private Plod");
        QCOMPARE(m_ui->match().setup().seats[1].player.id(), "level:2");

        m_ui->trigger("record");
        const QAbstractItemModel &table =
            *m_ui->find<QWidget>("record")->findChild<QTableView *>()->model();
        QTRY_COMPARE(table.rowCount(), 2);
        QCOMPARE(valueAt<QStringList>(table.index(0, 0)),
                 QStringList({"Battleship", "Classic", "Admiral Ink (Master)", "0", "0", "0", "",
                              "0 won, 0 drawn, 1 lost"}));
        QCOMPARE(
            valueAt<QStringList>(table.index(1, 0)),
            QStringList({"EvoPawness", "Custom", "Pip (Novice)", "2", "0", "0", "3 turns", ""}));
    }

    void beingPutOutIsALossAndASecondTryIsAssisted()
    {
        for (int attempt = 0; attempt < 2; ++attempt) {
            m_ui->start(
                seated(setupOf("betelgeuse", {{"players", 3}}), {"human", "novice", "casual"}));
            m_ui->type("resign");
            QVERIFY(m_ui->match().toMove());
        }
        QCOMPARE(recordOf(m_ui->desktop().profile).first().sliced(2),
                 QStringList({"Bolt (Casual)", "0", "0", "1", "", "0 won, 0 drawn, 1 lost"}));
    }

    void aBetelgeuseHintIsAPlanToStepThroughFollowOrPlay()
    {
        m_ui->start(seated(setupOf("betelgeuse", {}, 1, "duel"), {"human", "human"}));
        Advisor &advisor = m_ui->desktop().advisor;
        if (m_ui->client().frame().awaitsHandOver)
            m_ui->client().submit(request::HandOver{});
        m_ui->press(Qt::Key_F2);
        QTRY_VERIFY(advisor.hint());
        const Hint hint = *advisor.hint();
        QCOMPARE_GT(hint.parts.size(), 1);
        VERIFY_CONTAINS(m_ui->status(), "fleets. Take ");
        QCOMPARE(advisor.marks.rowCount(), hint.line.size() - 1);

        m_ui->press(Qt::Key_F2, Qt::ControlModifier);
        QCOMPARE(advisor.marks.rowCount(), 1);
        VERIFY_CONTAINS(m_ui->status(), "1 of ");

        const Mark arrow = hint.marks.last();
        const auto *board = m_ui->find<BoardView>();
        const auto placeOf = [board](int star) {
            return board->mapToScene(board->areaOf(star).center().toPoint());
        };
        m_ui->dragScene(placeOf(*arrow.from), placeOf(arrow.place));
        m_ui->press(Qt::Key_Return);
        QVERIFY(hint.line.contains(m_ui->lastAction()));
        QCOMPARE(advisor.marks.rowCount(), hint.marks.size() - 1);

        m_ui->clickButton("Play the Plan");
        QCOMPARE(m_ui->match().cursor(), hint.line.size());
        QCOMPARE(m_ui->match().toMove(), 1);
        QVERIFY(!advisor.hint());
    }

    void theSameSeedInAnotherGameIsNoSecondTry()
    {
        for (const char *game : {"betelgeuse", "evopawness"}) {
            m_ui->start(seated(setupOf(game), {"human", "novice"}));
            QVERIFY(m_ui->waitForHumanOrEnd());
            m_ui->type("resign");
        }
        const QList<QStringList> rows = recordOf(m_ui->desktop().profile);
        QCOMPARE(rows.size(), 2);
        for (const QStringList &row : rows)
            QCOMPARE(row.sliced(3), QStringList({"0", "0", "1", "", ""}));
    }

    void theRulebookHasTheNumbersOfTheGame()
    {
        const QList<std::tuple<QString, QJsonObject, QString>> games{
            {"evopawness", {{"manaMax", 77}}, "up to 77"},
            {"evopawness", {{"manaBlack", 2}}, "Black starts with 2 more"},
            {"evopawness", {{"array", "shuffled"}}, "dealt for each game"},
            {"battleship", {{"width", 17}}, "17 by"},
            {"betelgeuse", {{"defence", 0.77}}, "wins 77%"}};
        for (const auto &[game, rules, words] : games) {
            m_ui->start(setupOf(game, rules));
            m_ui->trigger("rulebook");
            QString text;
            for (const QLabel *label : m_ui->find<QWidget>("rulebook")->findChildren<QLabel *>())
                text += label->text();
            VERIFY_CONTAINS(text, words);
        }
    }
};

QTEST_MAIN(CoachWindowTest)

} // namespace coach_window_test

#include "coach_window_test.moc"
