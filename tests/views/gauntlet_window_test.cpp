// The Gauntlet, as it is played in the window.

#include "controllers/campaigns/evopawness/gauntlet.h"
#include "model/games/catalog.h"
#include "model/games/evopawness/gauntlet/story.h"
#include "model/storage/journal.h"
#include "tests/support/profiles.h"
#include "tests/support/window_driver.h"
#include "views/shell/stage.h"

#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>

namespace gauntlet_window_test {

using namespace tf;
using namespace tf::evopawness;
using namespace tf::test;

class GauntletWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    static const Game &game() { return **builtInGames().find("evopawness"); }
    Profile &profile() { return m_ui->desktop().profile; }
    Gauntlet &gauntlet() { return *m_ui->window().findChild<Gauntlet *>(); }

    void openPage()
    {
        settled(profile());
        m_ui->find<Stage>()->showCampaign(game());
        QCoreApplication::processEvents();
    }

    void restart()
    {
        m_ui->restart();
        openPage();
    }

    void enterCode(const QString &code)
    {
        m_ui->click(m_ui->find<QLineEdit>("runCode"));
        m_ui->press(Qt::Key_A, Qt::ControlModifier);
        m_ui->type(code);
    }

    void playMoves(int most)
    {
        for (; most > 0 && m_ui->waitForHumanOrEnd() && m_ui->match().toMove(); --most)
            m_ui->client().submit(
                request::Play{m_ui->client().frame().view->think({.nodes = 3000}).action});
    }

    /// As if its next battle had been won without a scratch.
    void winOnPaper()
    {
        profile().addMilestone(gauntlet().mission().milestone(
            {.medal = 1, .summary = "won_9_K24.3.1_N5.4.1_s4.1.1_x_x_x"}));
    }

private slots:
    void init()
    {
        m_ui = std::make_unique<WindowDriver>();
        openPage();
    }
    void cleanup() { m_ui.reset(); }

    void aRunGoesOnByKeyboardAcrossRestarts()
    {
        enterCode("3");
        QCOMPARE(gauntlet().run()->code().text(), "3-1-levy");
        m_ui->press(Qt::Key_Return);
        VERIFY_CONTAINS(m_ui->window().windowTitle(), "Gauntlet 1 of 8: Pip's");
        playMoves(2);
        QVERIFY(m_ui->waitForHumanOrEnd());
        QVERIFY(!m_ui->client().may(Ability::Undo));

        restart();
        m_ui->clickButton("Back to Battle");
        QCOMPARE(m_ui->match().cursor(), 4);
        playMoves(100);
        QTRY_COMPARE(gauntlet().run()->stage(), Run::Stage::Offer);
        const QList<GiftPair> offer = gauntlet().run()->offer();

        restart();
        QCOMPARE(gauntlet().run()->offer(), offer);
        m_ui->press(Qt::Key_Right);
        m_ui->press(Qt::Key_Return);
        QCOMPARE(gauntlet().run()->ownGifts(), QList{offer[1].own});
        QCOMPARE(gauntlet().gifts[white].at(0).id, offer[1].rivals->id);
        QCOMPARE(Gauntlet::progress(game(), profile()), "Battle 2 of 8");

        m_ui->clickButton("To Battle");
        m_ui->client().submit(request::Resign{});
        QTRY_COMPARE(gauntlet().run()->stage(), Run::Stage::Lost);
        restart();
        QCOMPARE(m_ui->find<QListView>("story")->model()->rowCount(), 3);
        m_ui->clickButton("New Run");
        VERIFY_CONTAINS(m_ui->find<QLabel>("remark")->text(), "1 run, 0 won");
    }

    void aWinOpensATierAndArmies()
    {
        QVERIFY(!gauntlet().armies.at(1).isOpen);
        m_ui->clickButton("Begin a Run");
        for (winOnPaper(); !gauntlet().run()->isOver(); winOnPaper())
            gauntlet().take(0);
        QCOMPARE(gauntlet().reward(), "Open to you: Tier 2, The Riders, The Guard.");
        QVERIFY(profile().hasMilestone("gauntlet/won/1/levy"));

        m_ui->clickButton("New Run");
        QVERIFY(m_ui->selectRow("armies", "The Riders"));
        m_ui->clickButton("Begin a Run");
        QVERIFY(gauntlet().run()->code().text().endsWith("-2-riders"));
    }

    void givingUpEndsTheRunAndItsAutosave()
    {
        m_ui->clickButton("Today's Run");
        QCOMPARE(gauntlet().run()->code().tier, 1);
        m_ui->clickButton("To Battle");
        playMoves(1);
        openPage();
        QCOMPARE(Journal::listIdle().size(), 1);
        m_ui->willAnswer(QMessageBox::Yes);
        m_ui->clickButton("Give Up…");
        QCOMPARE(gauntlet().run()->stage(), Run::Stage::Lost);
        QCOMPARE(Journal::listIdle().size(), 0);
    }

    void aWrongCodeSaysWhy()
    {
        enterCode("12-9-levy");
        QVERIFY(!gauntlet().run());
        VERIFY_CONTAINS(m_ui->find<QLabel>("remark")->text(), "tier must be from 1 to 5");
    }

    void milestonesThatMakeNoSenseArePassedOver()
    {
        enterCode("3");
        profile().addMilestone("gauntlet/run/x/3-1-levy");
        profile().addMilestone("gauntlet/run/4000000000/3-1-elves");
        profile().addMilestone(gauntlet().mission().milestone({.medal = 1, .summary = "won_1_x"}));
        QCOMPARE(headlineOf(*gauntlet().run()), "Battle 1 of 8");
        winOnPaper();
        QCOMPARE(gauntlet().run()->stage(), Run::Stage::Offer);
    }

    void everyGiftHasAnEmblem()
    {
        for (const Gift &gift : allGifts())
            QVERIFY2(QFile::exists(":/art/gifts/" + gift.id + ".svg"), qPrintable(gift.id));
    }
};

QTEST_MAIN(GauntletWindowTest)

} // namespace gauntlet_window_test

#include "gauntlet_window_test.moc"
