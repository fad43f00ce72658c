// Missions, as they are played in the window.

#include "app/window/game_uis.h"
#include "model/games/catalog.h"
#include "model/storage/mission_file.h"
#include "tests/support/profiles.h"
#include "tests/support/running_copy.h"
#include "tests/support/window_driver.h"
#include "views/board/board_view.h"
#include "views/missions/mission_bar.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace mission_window_test {

using namespace tf;
using namespace tf::test;

class MissionWindowTest : public QObject
{
    Q_OBJECT

    static constexpr const char *sample = TEST_DATA "/missions/outpost.tfmission";
    std::unique_ptr<WindowDriver> m_ui;

    Launcher &launcher() { return m_ui->desktop().launcher; }
    static Mission outpost() { return *loadMission(sample, builtInGames()); }
    QString label(const QString &name) { return m_ui->find<QLabel>(name)->text(); }
    QStringList results() { return settled(m_ui->desktop().profile).milestones("mission/").keys(); }

    void play(const QString &actions)
    {
        const Client &client = m_ui->client();
        for (const QString &action : actions.split(u';')) {
            m_ui->client().submit(request::Play{action});
            QTRY_VERIFY(client.frame().awaitsHuman || client.progress().hasMissionEnded());
        }
    }

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void aFileIsPlayedToItsVerdictAndNoFurther()
    {
        m_ui->openFile(sample);
        QCOMPARE(label("missionHeading"), "The Outpost");
        QCOMPARE(label("missionTask"), "Hold star 3 by turn 12. Never lose star 1.");
        VERIFY_CONTAINS(label("missionBriefing"), "before the raiders");
        QCOMPARE(m_ui->desktop().advisor.marks.rowCount(), 2);
        play("1 3 30;end;end");
        QCOMPARE(label("missionHeading"), "Gold!");
        const int played = m_ui->match().cursor();
        m_ui->client().submit(request::Play{"end"});
        m_ui->client().submit(request::Resign{});
        QCOMPARE(m_ui->match().cursor(), played);
        QVERIFY(results().value(0).startsWith("betelgeuse/shared-") && results()[0].endsWith("/3"));

        const QSignalSpy asked(m_ui->find<MissionBar>(), &MissionBar::campaignRequested);
        m_ui->press(Qt::Key_Return);
        QCOMPARE(asked.size(), 1);
        QVERIFY(!m_ui->client().hasGame() && journals().isEmpty());
    }

    void undoCostsTheGoldAndTryingAgainDoesNot()
    {
        launcher().playMission(outpost());
        play("end;end;end;end;end");
        QCOMPARE(label("missionHeading"), "Defeat");
        m_ui->clickButton("Try Again");
        play("1 3 1");
        m_ui->trigger("undo");
        play("1 3 30;end;end");
        QCOMPARE(label("missionHeading"), "Silver!");
        m_ui->clickButton("Try Again");
        play("1 3 30;end;end");
        QCOMPARE(results(), QStringList({"betelgeuse/mission/0", "betelgeuse/mission/2",
                                         "betelgeuse/mission/3"}));
    }

    void anAttemptIsTakenUpAfterARestart()
    {
        launcher().playMission(outpost());
        play("1 3 30;end");
        m_ui->restart();
        KeptGames &kept = m_ui->desktop().keptGames;
        QTRY_COMPARE(kept.rowCount(), 1);
        QCOMPARE(kept.rows().first().text(), "The Outpost, turn 2. Against The Raiders");
        launcher().playMission(outpost());
        play("end");
        QCOMPARE(label("missionHeading"), "Gold!");
    }

    void anAttemptThatEndedJustBeforeAKillStillCounts()
    {
        launcher().playMission(outpost());
        play("1 3 30;end;end");
        const QString path = journals().value(0);
        const QByteArray journal = *readFile(path);
        m_ui.reset();
        m_ui = std::make_unique<WindowDriver>();
        QVERIFY(results().isEmpty());

        VERIFY_OK(makeFolder(dataFolder("autosave")));
        VERIFY_OK(writeFile(path, journal));
        m_ui->restart();
        QTRY_VERIFY(journals().isEmpty());
        QCOMPARE(results(), QStringList{"betelgeuse/mission/3"});
    }

    void aFinalMissionHasNoHelpAndNoSecondChance()
    {
        Mission battle = outpost();
        battle.isFinal = true;
        battle.goal = {};
        launcher().playMission(battle);
        QCOMPARE(label("missionTask"), battle.briefing);
        play("1 3 30");
        for (const Ability ability :
             {Ability::Undo, Ability::Redo, Ability::Branch, Ability::Rematch, Ability::Save,
              Ability::Hint, Ability::Study})
            VERIFY_CONTAINS(m_ui->client().obstacleTo(ability), "this battle");
        m_ui->client().submit(request::Undo{});
        QVERIFY(!launcher().startRematch() && !m_ui->document().branch());

        launcher().close();
        VERIFY_REFUSED(m_ui->desktop().keptGames.discard(journals().value(0)), "one attempt");
        launcher().playMission(battle);
        QCOMPARE(m_ui->match().cursor(), 1);
        m_ui->client().submit(request::Resign{});
        QCOMPARE(label("missionHeading"), "Defeat");
        QVERIFY(m_ui->client().may(Ability::Study) && !m_ui->client().may(Ability::Undo));
        QCOMPARE(results(), QStringList{"betelgeuse/mission/0"});
    }

    void theChartIsPlayedByKeyboardAndShowsTheMedal()
    {
        const Game &game = **builtInGames().find("betelgeuse");
        const CampaignUi campaign = *uiOf(builtInGameUis(), game.id).campaign;
        Profile &profile = m_ui->desktop().profile;
        QList<Mission> begun;
        const std::unique_ptr<QWidget> page(campaign.createPage(
            {game, profile, [&](const Mission &mission) { begun << mission; }, [] {}}));
        page->show();
        auto *chart = page->findChild<BoardView *>();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return, Qt::Key_Left, Qt::Key_Return})
            QTest::keyClick(chart, key);
        QCOMPARE(begun.size(), 1);
        QCOMPARE(chart->textOf(*chart->cursorPlace()), "Timing: Harvest Moon. Not yet won.");
        VERIFY_CONTAINS(chart->textOf(3), "Locked");

        page->hide();
        launcher().playMission(begun.first());
        while (!m_ui->client().progress().hasMissionEnded() && !QTest::currentTestFailed())
            play(begun.first().solution.at(m_ui->match().cursor()));
        page->show();
        QCOMPARE(chart->textOf(2), "Timing: Harvest Moon. Gold.");
        QCOMPARE(chart->cursorPlace(), 3);
        QCOMPARE(campaign.progress(game, profile), "1 won, 1 with gold");
    }

    void theEditorMakesAMissionOfItsMap()
    {
        m_ui->start(Setup::againstCasual(**builtInGames().find("betelgeuse"), 1));
        m_ui->client().submit(request::MarkAssisted{});
        m_ui->trigger("editPosition");
        m_ui->willChooseFile(sample);
        m_ui->trigger("editor.open");
        const auto press = [](QWidget *window, const QString &text) {
            for (QPushButton *button : window->findChildren<QPushButton *>()) {
                if (button->text().remove(u'&').startsWith(text))
                    button->click();
            }
        };
        press(m_ui->find<QWidget>("editor"), "Make a Mission");
        auto *dialog = m_ui->find<QWidget>("missionDialog");
        VERIFY_CONTAINS(label("missionSummary"), "Never lose star 1. Silver: finish by turn 3.");
        m_ui->find<QLineEdit>(".own")->setText("3, nine");
        VERIFY_CONTAINS(label("missionSummary"),
                        "Goal: “Hold these stars” must be a list of whole numbers from 1 to 4");
        m_ui->find<QLineEdit>(".own")->setText("2 3");

        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.tfmission");
        m_ui->willChooseFile(path);
        press(dialog, "Save");
        m_ui->openFile(path);
        QCOMPARE(label("missionHeading"), "The Outpost");
        QCOMPARE(label("missionTask"), "Hold stars 2 and 3 by turn 12. Never lose star 1.");
        QCOMPARE(m_ui->match().setup().seed, Seed(7));
    }

    void aDamagedFileSaysWhy()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("torn.tfmission");
        VERIFY_OK(writeFile(path, readFile(sample)->replace("casual", "cmd:true")));
        m_ui->openFile(path);
        VERIFY_CONTAINS(m_ui->notice(), "rival: unknown level");
        QVERIFY(!m_ui->client().hasGame());
    }
};

QTEST_MAIN(MissionWindowTest)

} // namespace mission_window_test

#include "mission_window_test.moc"
