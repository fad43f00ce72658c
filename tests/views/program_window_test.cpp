#include "controllers/settings/preferences.h"
#include "model/storage/files.h"
#include "tests/support/scripts.h"
#include "tests/support/system.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTemporaryDir>

namespace program_window_test {

using namespace std::chrono_literals;
using namespace tf;
using namespace tf::test;

class ProgramWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;
    QTemporaryDir m_folder;
    const QString m_chatty = "python3 '" TEST_DATA "/bots/chatty_bot.py'";

    void startAgainst(const QString &command, const QString &game)
    {
        Setup setup = seated(setupOf(game), {"cmd:" + command, "human"});
        setup.seats[0].name = "Hal";
        m_ui->desktop().table.programs().trust(setup.programs());
        m_ui->start(Match(setup));
    }

    QString script(const QByteArray &text)
    {
        return scriptCommand(m_folder.filePath("bot.py"), text);
    }

    QString shownLog()
    {
        const auto *log = m_ui->find<QPlainTextEdit>("log");
        return log ? log->toPlainText() : QString();
    }

    void chooseProgramInArena()
    {
        m_ui->trigger("arena");
        m_ui->find<QSpinBox>("games")->setValue(2);
        m_ui->find<QSpinBox>("time")->setValue(1);
        m_ui->find<QComboBox>("player1")->setCurrentText("Program");
    }

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void theLogFollowsAGameWithoutSecrets()
    {
        startAgainst(m_chatty, "evopawness");
        m_ui->trigger("programLog");
        QTRY_VERIFY(shownLog().startsWith("Hal: MyBot 0.1 ready\nHal: choosing among"));
        QVERIFY(!m_ui->match().isAssisted());
        m_ui->start(setupOf("evopawness"));
        QCOMPARE(shownLog(), QString());
    }

    void thePromptShowsTheLogOfAFailedProgram()
    {
        startAgainst(script("print('<b>one'); input(); warn('two'); sys.exit(1)"), "evopawness");
        QTRY_VERIFY(m_ui->client().bots().blockedProgram);
        QVERIFY(shownLog().contains("Hal: <b>one") && shownLog().contains("Hal: two"));
        VERIFY_CONTAINS(m_ui->client().bots().blockedProgram->failure, "code 1: two");
    }

    void aLogWithSecretsIsOpenedOnPurposeAndCountsAsAssistance()
    {
        for (int game = 0; game < 2; ++game) {
            startAgainst(script("input(); print('carrier at a1'); sys.exit(1)"), "battleship");
            QTRY_VERIFY(m_ui->client().bots().blockedProgram);
            QCOMPARE(m_ui->client().bots().blockedProgram->failure, "the program exited");
            m_ui->press(Qt::Key_Return);
            QVERIFY(m_ui->client().programLog().lines().isEmpty() && !m_ui->match().isAssisted());

            m_ui->press(Qt::Key_Tab);
            m_ui->press(Qt::Key_Space);
            QCOMPARE(shownLog(), "Hal: carrier at a1");
            VERIFY_CONTAINS(m_ui->client().bots().blockedProgram->failure, "carrier at a1");
            QVERIFY(m_ui->match().isAssisted());
        }
    }

    void aLogWithSecretsIsFreeOnceTheGameIsOver()
    {
        startAgainst(script("print('carrier at a1'); sys.exit(1)"), "battleship");
        QTRY_VERIFY(m_ui->client().bots().blockedProgram);
        m_ui->client().submit(request::Resign{});
        m_ui->trigger("programLog");
        QCOMPARE(shownLog(), "Hal: carrier at a1");
        QVERIFY(!m_ui->match().isAssisted());
    }

    void theStartUpAllowanceIsAPreference()
    {
        m_ui->trigger("preferences");
        m_ui->find<QDoubleSpinBox>("startUp")->setValue(0.2);
        QCOMPARE(Preferences::load().pace.allowances.startUp, 200ms);
        m_ui->desktop().setPace({0ms, 5ms, 1, {.grace = 0ms, .startUp = 200ms}});
        startAgainst(script("time.sleep(60)"), "evopawness");
        QTRY_VERIFY(m_ui->client().bots().blockedProgram);
        VERIFY_CONTAINS(m_ui->client().bots().blockedProgram->failure, "no answer in 205 ms");
    }

    void theArenaRunsABrowsedProgramAndShowsItsLog()
    {
        const QString path = m_folder.filePath("Ann's bot.py");
        VERIFY_OK(writeFile(path, *readFile(TEST_DATA "/bots/chatty_bot.py")));
        chooseProgramInArena();
        m_ui->willChooseFile(path);
        m_ui->clickButton("Browse…");
        m_ui->clickButton("Start");
        QTRY_VERIFY_WITH_TIMEOUT(m_ui->find<QLabel>("summary")->text().startsWith("2 games"),
                                 20'000);
        QVERIFY(!m_ui->find<QLabel>("summary")->text().contains("forfeit"));
        m_ui->clickButton("Program Log");
        QTRY_VERIFY(shownLog().contains("Game 2, player 2: MyBot 0.1 ready"));
    }

    void aProgramThatCannotStartIsOneErrorInTheArena()
    {
        chooseProgramInArena();
        m_ui->find<QLineEdit>("player1.command")->setText("no-such-bot");
        m_ui->clickButton("Start");
        QTRY_COMPARE(m_ui->find<QLabel>("summary")->text(),
                     "Cannot start 'no-such-bot': " NO_SUCH_FILE);
        QCOMPARE(m_ui->find<QTableView>("gameList")->model()->rowCount(), 0);
    }
};

QTEST_MAIN(ProgramWindowTest)

} // namespace program_window_test

#include "program_window_test.moc"
