// The window with nothing but text, and the event loop, between it and its host.

#include "controllers/protocol/line_client.h"
#include "controllers/protocol/line_server.h"
#include "model/games/catalog.h"
#include "tests/support/window_driver.h"
#include "views/play/result_banner.h"

#include <QLineEdit>
#include <QSignalSpy>

namespace line_window_test {

using namespace tf;
using namespace tf::test;

namespace {

std::unique_ptr<Client> connectByLines(LocalGame &game)
{
    auto client = std::make_unique<LineClient>(builtInGames());
    auto *server = new LineServer(game, client.get());
    QObject::connect(client.get(), &LineClient::written, server, &LineServer::read,
                     Qt::QueuedConnection);
    QObject::connect(server, &LineServer::written, client.get(), &LineClient::read,
                     Qt::QueuedConnection);
    return client;
}

} // namespace

class LineWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    /// Types an action, and waits for the answer and for the bots.
    void play(const QString &action)
    {
        QSignalSpy accepted(&m_ui->client(), &Client::accepted);
        m_ui->type(action);
        QVERIFY2(!accepted.isEmpty() || accepted.wait(),
                 qPrintable(action + ": " + m_ui->notice()));
        QVERIFY(m_ui->waitForHumanOrEnd());
    }

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(connectByLines); }
    void cleanup() { m_ui.reset(); }

    void playsEachGameToItsResult_data()
    {
        QTest::addColumn<Setup>("setup");
        QTest::newRow("evopawness") << setupOf("evopawness", {{"kingHp", 4}});
        QTest::newRow("battleship") << setupOf("battleship");
        QTest::newRow("betelgeuse")
            << setupOf("betelgeuse", {{"fog", true}, {"turnLimit", 15}}, 1, "skirmish");
    }

    void playsEachGameToItsResult()
    {
        QFETCH(Setup, setup);
        const Frame &frame = m_ui->client().frame();
        m_ui->start(seated(setup, {"human", "casual"}));
        QTRY_VERIFY(frame.awaitsHuman);
        for (Random seeds(1); frame.toMove && !QTest::currentTestFailed();)
            play(frame.view->think({.level = Level::Casual, .nodes = 200, .seed = seeds.next()})
                     .action);

        QVERIFY(m_ui->find<ResultBanner>());
        VERIFY_CONTAINS(m_ui->status(), m_ui->match().outcome()->reason);
        QCOMPARE(frame.view->toJson(), viewJson(m_ui->match()));
        QCOMPARE(m_ui->client().history().rowCount(), m_ui->match().length());
        m_ui->trigger("toStart");
        QTRY_VERIFY(m_ui->status().startsWith("Looking back at turn 1"));
    }

    void refusesUndoesAndHints()
    {
        m_ui->start(setupOf("evopawness"));
        QTRY_VERIFY(m_ui->client().frame().awaitsHuman);
        m_ui->type("a1+");
        QTRY_VERIFY(!m_ui->notice().isEmpty());
        play("a8+");
        QVERIFY(m_ui->notice().isEmpty() && m_ui->find<QLineEdit>("commandLine")->text().isEmpty());
        m_ui->trigger("hint");
        QTRY_VERIFY(m_ui->status().startsWith("Hint") && m_ui->match().isAssisted());
        m_ui->trigger("undo");
        QTRY_VERIFY(m_ui->client().progress().canRedo);
        QCOMPARE(m_ui->match().cursor(), 0);
    }
};

QTEST_MAIN(LineWindowTest)

} // namespace line_window_test

#include "line_window_test.moc"
