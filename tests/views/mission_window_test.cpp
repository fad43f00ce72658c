// Missions, as they are played in the window.

#include "model/games/catalog.h"
#include "model/storage/mission_file.h"
#include "tests/support/profiles.h"
#include "tests/support/running_copy.h"
#include "tests/support/window_driver.h"
#include "views/missions/mission_bar.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>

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
        for (const Ability ability : {Ability::Undo, Ability::Redo, Ability::Branch,
                                      Ability::Rematch, Ability::Hint, Ability::Study})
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

    void aDamagedFileSaysWhy()
    {
        const QString path = QDir::home().filePath("torn.tfmission");
        VERIFY_OK(writeFile(path, readFile(sample)->replace("casual", "cmd:true")));
        m_ui->openFile(path);
        VERIFY_CONTAINS(m_ui->notice(), "rival: unknown level");
        QVERIFY(!m_ui->client().hasGame());
    }
};

QTEST_MAIN(MissionWindowTest)

} // namespace mission_window_test

#include "mission_window_test.moc"
