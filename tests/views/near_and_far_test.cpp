// The same window at its own table and at one on another host.

#include "model/games/catalog.h"
#include "model/storage/save_file.h"
#include "tests/support/network.h"
#include "tests/support/window_driver.h"
#include "views/play/result_banner.h"

#include <QLineEdit>
#include <QSignalSpy>

namespace near_and_far_test {

using namespace tf;
using namespace tf::test;

class NearAndFarTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<TestHost> m_host;
    std::unique_ptr<WindowDriver> m_ui;

    void sitDown(const Setup &setup, bool isFar)
    {
        if (isFar) {
            m_host = std::make_unique<TestHost>(setup);
            m_ui->desktop().launcher.join(m_host->server->invite(0), {});
        } else {
            m_ui->start(setup);
        }
        QVERIFY(runUntil([this] { return m_ui->client().frame().awaitsHuman; }));
        settle();
    }

    /// Types an action, and waits for the answer and for the bots.
    void play(const QString &action)
    {
        const QSignalSpy accepted(&m_ui->client(), &Client::accepted);
        const Frame &frame = m_ui->client().frame();
        m_ui->type(action);
        QVERIFY2(runUntil([&] { return !accepted.isEmpty(); }),
                 qPrintable(action + ": " + m_ui->notice()));
        QVERIFY(runUntil([&] { return frame.awaitsHuman || frame.outcome; }));
    }

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }

    void cleanup()
    {
        m_ui.reset();
        m_host.reset();
        Channel::finishClosing();
    }

    void playsEachGameToItsResultAndReviewsIt_data()
    {
        QTest::addColumn<Setup>("setup");
        QTest::addColumn<bool>("isFar");
        for (const Setup &setup :
             {setupOf("evopawness", {{"kingHp", 4}}), setupOf("battleship"),
              setupOf("betelgeuse", {{"fog", true}, {"turnLimit", 15}}, 1, "skirmish")}) {
            QTest::addRow("%s, near", qPrintable(setup.game->id)) << setup << false;
            QTest::addRow("%s, far", qPrintable(setup.game->id)) << setup << true;
        }
    }

    void playsEachGameToItsResultAndReviewsIt()
    {
        QFETCH(Setup, setup);
        QFETCH(bool, isFar);
        const Frame &frame = m_ui->client().frame();
        sitDown(seated(setup, {"human", "casual"}), isFar);
        const QSignalSpy openings(&m_ui->client(), &Client::opened);
        for (Random seeds(1); frame.toMove && !QTest::currentTestFailed();)
            play(frame.view->think({.level = Level::Casual, .nodes = 200, .seed = seeds.next()})
                     .action);

        const Match &match = isFar ? m_host->match() : m_ui->match();
        QVERIFY(m_ui->find<ResultBanner>() && openings.isEmpty());
        VERIFY_CONTAINS(m_ui->status(), match.outcome()->reason);
        QCOMPARE(frame.view->toJson(), viewJson(match));
        QCOMPARE(m_ui->client().history().rowCount(), match.length());

        const ReviewRun &review = m_ui->desktop().review;
        m_ui->clickButton("Review");
        QVERIFY(runUntil([&] { return review.isOpen() && !review.isRunning(); }));
        QCOMPARE(review.actions.rowCount(), match.length());
        m_ui->trigger("toStart");
        QTRY_VERIFY(m_ui->status().startsWith("Looking back at turn 1"));
    }

    void refusesUndoesAndHints()
    {
        sitDown(setupOf("evopawness"), false);
        m_ui->type("a1+");
        QTRY_VERIFY(!m_ui->notice().isEmpty());
        play("a8+");
        QVERIFY(m_ui->notice().isEmpty() && m_ui->find<QLineEdit>("commandLine")->text().isEmpty());

        m_ui->trigger("hint");
        QTRY_VERIFY(m_ui->status().startsWith("Hint") && m_ui->match().isAssisted());
        m_ui->trigger("undo");
        QTRY_VERIFY(m_ui->client().may(Ability::Redo));
        QCOMPARE(m_ui->match().cursor(), 0);
    }
};

QTEST_MAIN(NearAndFarTest)

} // namespace near_and_far_test

#include "near_and_far_test.moc"
