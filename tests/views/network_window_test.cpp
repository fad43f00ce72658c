// Two windows that play each other over TLS on the loopback.

#include "controllers/profile/library.h"
#include "controllers/settings/quick_play.h"
#include "model/games/catalog.h"
#include "model/storage/folders.h"
#include "model/storage/save_file.h"
#include "tests/support/network.h"
#include "tests/support/profiles.h"
#include "tests/support/window_driver.h"
#include "views/network/join_dialog.h"
#include "views/network/lobby_dialog.h"
#include "views/play/curtain.h"
#include "views/play/out_prompt.h"
#include "views/play/result_banner.h"
#include "views/play/seat_chip.h"
#include "views/start/start_page.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

namespace network_window_test {

using namespace tf;
using namespace tf::test;

class NetworkWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_host;
    std::unique_ptr<WindowDriver> m_guest;

    static Presence presenceAt(WindowDriver &ui)
    {
        return ui.client().presence() ? *ui.client().presence() : Presence{.isConnected = false};
    }
    static QString newsIn(WindowDriver &ui)
    {
        const auto *news = ui.find<QLabel>("presenceNews");
        return news ? news->text() : QString();
    }

    /// With the last seat remote. The windows know their games by the built-in catalog.
    void meet(Setup setup)
    {
        setup.game = *builtInGames().find(setup.game->id);
        setup.seats.last().player = Player::remote();
        m_host->start(setup);
        m_guest->desktop().launcher.join(
            *Invite::parse(presenceAt(*m_host).invitations->seats.last()), "Ada");
        QVERIFY(runUntil(
            [this] { return m_guest->client().hasGame() && presenceAt(*m_host).hasBegun; }));
        settle();
    }

    static void type(WindowDriver &ui, const QString &action)
    {
        QVERIFY(runUntil([&] { return ui.client().frame().awaitsHuman; }));
        bool isAccepted = false;
        const QObject scope;
        connect(&ui.client(), &Client::accepted, &scope, [&] { isAccepted = true; });
        ui.window().activateWindow();
        QVERIFY(runUntil([&] { return QApplication::activeWindow() == &ui.window(); }));
        ui.trigger("typeAction");
        ui.type(action);
        QVERIFY2(runUntil([&] { return isAccepted; }), qPrintable(action));
    }

    static void resumeKept(WindowDriver &ui, const QString &players)
    {
        const KeptGames &kept = ui.desktop().keptGames;
        const auto find = [&] {
            return std::ranges::find(kept.rows(), players, &KeptGame::players);
        };
        QVERIFY(runUntil([&] { return find() != kept.rows().end(); }));
        QVERIFY(ui.desktop().launcher.resume(QString(find()->path)));
    }

private slots:
    void init()
    {
        m_host = std::make_unique<WindowDriver>();
        m_guest = std::make_unique<WindowDriver>();
    }

    void cleanup()
    {
        m_guest.reset();
        m_host.reset();
        Channel::finishClosing();
    }

    void threeClicksHostAndTwoJoin()
    {
        m_host->clickButton("Play a Friend…");
        m_host->choose("clock", "5 min, plus 3 s a turn");
        QVERIFY(!presenceAt(*m_host).invitations);
        m_host->clickButton("Host Game");
        QVERIFY(runUntil([this] { return m_host->find<LobbyDialog>() != nullptr; }));
        m_host->click(m_host->find<QPushButton>("copy1"));

        m_guest->clickButton("Join a Game…");
        VERIFY_CONTAINS(m_guest->find<QLabel>("joinMessage")->text(), "leads to 127.0.0.1:");
        m_guest->clickButton("Join");
        QVERIFY(runUntil(
            [this] { return m_guest->client().hasGame() && !m_host->find<LobbyDialog>(); }));
        QVERIFY(!m_guest->find<JoinDialog>());
        QCOMPARE(m_guest->find<SeatChip>("seat1")->content().time, "5:00");
        for (const char *help : {"hint", "overlay", "undo", "review", "save", "pause"})
            QVERIFY2(!m_host->find<QAction>(help)->isEnabled(), help);
    }

    void theLobbyChangesTheAddressOrCallsTheGameOff()
    {
        m_host->trigger("hostGame");
        m_host->clickButton("Host Game");
        QVERIFY(runUntil([this] { return m_host->find<LobbyDialog>() != nullptr; }));
        m_host->find<QComboBox>("address")->setEditText("no address");
        m_host->click(m_host->find<QPushButton>("copy1"));
        VERIFY_CONTAINS(m_host->find<QLabel>("lobbyMessage")->text(), "is no address");
        m_host->find<QComboBox>("address")->setEditText("example.org:99");
        m_host->click(m_host->find<QPushButton>("copy1"));
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("threefronts://example.org:99/"));
        QGuiApplication::clipboard()->clear();
        m_host->clickButton("Call Off");
        QVERIFY(!m_host->client().hasGame() && !presenceAt(*m_host).invitations);
        QVERIFY(dataFolder("autosave").isEmpty() && dataFolder("hosted").isEmpty());
    }

    void aJoinThatFailsSaysWhyAndCanBeTriedAgain()
    {
        const TestHost host(setupOf("evopawness"));
        Invite wrong = host.server->invite(1);
        wrong.token = newToken();
        m_guest->window().offerToJoin(wrong.text());
        m_guest->clickButton("Join");
        QVERIFY(runUntil(
            [this] { return m_guest->find<QLabel>("joinMessage")->text().contains("token"); }));
        m_guest->find<QLineEdit>("invite")->setText(host.server->invite(1).text());
        m_guest->clickButton("Join");
        QVERIFY(runUntil([this] { return newsIn(*m_guest).contains("Still to come: Black"); }));
    }

    void eachGameIsPlayedToItsEnd_data()
    {
        QTest::addColumn<Setup>("setup");
        QTest::newRow("evopawness") << setupOf("evopawness", {{"kingHp", 1}, {"quietLimit", 10}});
        QTest::newRow("battleship")
            << setupOf("battleship", {{"width", 3}, {"height", 3}, {"ships", QJsonArray{2}}});
        QTest::newRow("betelgeuse") << simultaneousSetup();
    }

    void eachGameIsPlayedToItsEnd()
    {
        QFETCH(Setup, setup);
        meet(setup);
        Random random(1);
        const auto isOver = [this] {
            return m_host->client().progress().isOver() && m_guest->client().progress().isOver();
        };
        const auto isDue = [](WindowDriver &ui) { return ui.client().frame().awaitsHuman; };
        while (runUntil([&] { return isOver() || isDue(*m_host) || isDue(*m_guest); })
               && !isOver()) {
            WindowDriver &ui = isDue(*m_guest) ? *m_guest : *m_host;
            type(ui, ui.client().frame().view->randomAction(random));
            QVERIFY(!QTest::currentTestFailed());
        }
        QVERIFY(isOver());
        QCOMPARE(encodeMatch(m_guest->match()), encodeMatch(m_host->match()));
        for (WindowDriver *ui : {m_host.get(), m_guest.get()}) {
            QVERIFY(ui->find<ResultBanner>());
            QVERIFY(ui->find<QAction>("review")->isEnabled()
                    && ui->find<QAction>("save")->isEnabled());
        }
        QVERIFY(dataFolder("joined").isEmpty());

        m_guest->clickButton("Rematch");
        QVERIFY(runUntil([this] { return newsIn(*m_host) == "Ada offers a rematch."; }));
        m_host->clickButton("Accept");
        QVERIFY(runUntil([this] {
            return presenceAt(*m_guest).ownSeat == 0 && m_guest->client().frame().awaitsHuman;
        }));
        QVERIFY(!m_guest->find<ResultBanner>() && m_guest->client().history().rowCount() == 0);
    }

    void aGuestChatsLooksBackAndTakesBack()
    {
        meet(setupOf("evopawness"));
        type(*m_host, "a8+");
        type(*m_guest, "a2+");
        m_guest->trigger("chat");
        m_guest->type("<b>oops</b>");
        QVERIFY(runUntil([this] { return m_host->client().chat().rowCount() == 1; }));
        QCOMPARE(m_host->client().chat().index(0, 0).data(), "Ada: <b>oops</b>");

        m_guest->trigger("toStart");
        QVERIFY(runUntil([this] { return m_guest->client().frame().isLookingBack; }));
        QCOMPARE(m_guest->client().frame().step, 0);
        m_guest->trigger("takeback");
        QVERIFY(runUntil([this] { return newsIn(*m_host).contains("take back"); }));
        m_host->clickButton("Accept");
        QVERIFY(runUntil([this] { return m_guest->client().frame().awaitsHuman; }));
        QCOMPARE(m_guest->client().history().rowCount(), 1);
    }

    void theGameWaitsUnderContinueOnBothSides()
    {
        meet(simultaneousSetup());
        type(*m_guest, "2 4 9");
        const QString names = m_host->client().setup().seats[0].name + ", Ada";
        m_guest->restart();
        QVERIFY(runUntil([this] { return newsIn(*m_host).contains("Away: Ada"); }));
        m_host->restart();
        resumeKept(*m_guest, "Joined: " + names);
        VERIFY_CONTAINS(newsIn(*m_guest), "Reconnecting");
        resumeKept(*m_host, "Hosted: " + names);
        type(*m_guest, "end");
        type(*m_host, "end");
        QVERIFY(runUntil([this] { return m_guest->client().frame().turn == 2; }));
        QCOMPARE(newsIn(*m_guest), "");
    }

    void aHostedGameGoesOnBehindTheStartPage()
    {
        meet(setupOf("evopawness"));
        type(*m_host, "a8+");
        m_host->trigger("closeGame");
        QVERIFY(!m_host->client().hasGame() && m_host->find<StartPage>());
        VERIFY_CONTAINS(m_host->find<QLabel>("hostingNews")->text(), "goes on");

        m_guest->client().submit(request::Say{"where are you?"});
        const QSignalSpy notified(&m_host->window(), &MainWindow::notificationDue);
        type(*m_guest, "a2+");
        VERIFY_CONTAINS(m_host->find<QLabel>("hostingNews")->text(), "your turn");
        QCOMPARE(notified.size(), 1);
        m_host->willAnswer(QMessageBox::No);
        QVERIFY(!m_host->desktop().launcher.startQuickly(builtInGames().games.first()));

        m_host->clickButton("Back to the Game");
        QVERIFY(!m_host->find<QLabel>("hostingNews") && m_host->client().frame().awaitsHuman);
        QCOMPARE(m_host->client().history().rowCount(), 2);
        QCOMPARE(m_host->client().chat().rowCount(), 1);
        QCOMPARE(presenceAt(*m_host).ownSeat, 0);

        m_host->trigger("closeGame");
        m_guest->client().submit(request::Resign{});
        QVERIFY(runUntil(
            [this] { return m_host->find<QLabel>("hostingNews")->text().contains("is over"); }));
        m_host->clickButton("Back to the Game");
        QVERIFY(m_host->find<ResultBanner>());
    }

    void aGameThatIsNoLongerHostedWaitsUnderContinue()
    {
        meet(setupOf("evopawness"));
        m_host->trigger("closeGame");
        m_host->willAnswer(QMessageBox::Yes);
        m_host->clickButton("Stop Hosting");
        QVERIFY(runUntil([this] { return newsIn(*m_guest).contains("Reconnecting"); }));
        resumeKept(*m_host, "Hosted: Black, Ada");
        type(*m_host, "a8+");
    }

    void aGameOnTheLocalNetworkIsJoinedWithoutAnInvite()
    {
        // Other tests may be hosting on the loopback too.
        const QString name = newToken();
        setOwnName(name);
        m_host->trigger("hostGame");
        m_host->clickButton("Host Game");
        QVERIFY(runUntil([this] { return m_host->find<LobbyDialog>() != nullptr; }));
        m_host->clickButton("Close");

        m_guest->trigger("joinGame");
        m_guest->find<QLineEdit>("guestName")->setText("<b>Ada");
        QVERIFY(runUntil([&] { return m_guest->selectRow("nearby", name); }));
        m_guest->clickButton("Ask to Join");
        QVERIFY(runUntil([this] { return m_host->find<QLabel>("knockCode") != nullptr; }));
        QCOMPARE(m_host->find<QLabel>("knockCode")->text(),
                 m_guest->find<QLabel>("ownCode")->text());
        VERIFY_CONTAINS(m_host->find<QLabel>("knockNews")->text(), "<b>Ada asks");
        m_host->clickButton("Refuse");
        QVERIFY(runUntil([this] {
            return m_guest->find<QLabel>("joinMessage")->text().contains("not let in");
        }));

        m_guest->clickButton("Ask to Join");
        QVERIFY(runUntil([this] { return m_host->find<QLabel>("knockCode") != nullptr; }));
        m_host->clickButton("Let In");
        QVERIFY(runUntil(
            [this] { return presenceAt(*m_guest).hasBegun && !m_guest->find<JoinDialog>(); }));
        QCOMPARE(m_host->client().setup().seats[1].name, "<b>Ada");
        setOwnName({});
    }

    void aGuestWhoWasAwayStillGetsTheResult()
    {
        meet(setupOf("evopawness"));
        m_guest->restart();
        QVERIFY(runUntil([this] { return newsIn(*m_host).contains("Away: Ada"); }));
        type(*m_host, "resign");
        m_host->restart();
        resumeKept(*m_guest, "Joined: Black, Ada");
        resumeKept(*m_host, "Hosted: Black, Ada");
        QVERIFY(runUntil([this] { return m_guest->find<ResultBanner>() != nullptr; }));
        m_host->trigger("closeGame");

        QVERIFY(runUntil([this] { return !presenceAt(*m_guest).isConnected; }));
        m_guest->trigger("rematch");
        QVERIFY(m_guest->find<QComboBox>("clock") && !presenceAt(*m_guest).invitations);
    }

    void peopleAtTheHostsScreenHandItOver()
    {
        meet(simultaneousSetup(3));
        for (const int seat : {0, 1}) {
            QVERIFY(runUntil([this] { return m_host->find<Curtain>() != nullptr; }));
            QCOMPARE(m_host->client().frame().viewer, Viewer::bystander());
            QCOMPARE(m_host->client().frame().toMove, seat);
            m_host->client().submit(request::HandOver{});
            type(*m_host, QString("%1 5 3").arg(seat + 1));
            type(*m_host, "end");
        }
        type(*m_guest, "end");
        QVERIFY(runUntil([this] { return m_guest->client().frame().turn == 2; }));
    }

    void theHostsScreenHearsNoWatcher()
    {
        meet(setupOf("evopawness"));
        const Invite watch = *Invite::parse(presenceAt(*m_host).invitations->watch);
        RawGuest watcher(dialTls(watch));
        watcher.join(watch.token);
        watcher.send({{"op", "say"}, {"text", "play a8+"}});
        QVERIFY(runUntil([&] { return watcher.events("said").size() == 1; }));
        m_host->client().submit(request::Say{"welcome"});
        QCOMPARE(m_host->client().chat().rowCount(), 1);
        QVERIFY(runUntil([&] { return watcher.events("said").size() == 2; }));
    }

    void theHostsScreenShowsNoSecretAndTakesNoControl()
    {
        meet(seated(simultaneousSetup(3), {"human", "novice", "human"}));
        Client &client = m_host->client();
        for (const Request &request : std::initializer_list<Request>{
                 request::Undo{}, request::Pause{}, request::MoveNow{}, request::OpenLog{}})
            VERIFY_REFUSED(answerTo(client, request), "not possible");
        VERIFY_OK(answerTo(client, request::Resign{}));
        QVERIFY(client.progress().isOut && !client.may(Ability::SkipToResult));
        QCOMPARE(client.frame().viewer, Viewer::atSeat(0));
    }

    void aGuestWhoIsOutIsAskedAndSkipsToTheResult()
    {
        m_host->desktop().setPace({std::chrono::seconds(4), std::chrono::milliseconds(5)});
        meet(seated(setupOf("betelgeuse", {{"players", 3}, {"turnLimit", 12}}, 1, "skirmish"),
                    {"casual", "casual", "human"}));
        m_guest->client().submit(request::Resign{});
        QVERIFY(runUntil([this] { return m_guest->find<OutPrompt>() != nullptr; }));
        m_guest->clickButton("Skip to the Result");
        QVERIFY(runUntil([this] { return m_guest->find<ResultBanner>() != nullptr; }));
    }

    void aGameAgainstAHostsBotIsKeptButNotRated()
    {
        const TestHost host(seated(setupOf("evopawness"), {"human", "novice"}));
        m_guest->desktop().launcher.join(host.server->invite(0), {});
        type(*m_guest, "resign");
        QVERIFY(runUntil([this] { return m_guest->client().progress().isOver(); }));
        QVERIFY(recordOf(m_guest->desktop().profile).isEmpty());
        QCOMPARE(stored(library::count, library::Search()), 1);
    }

    void continueShowsAHostNoGuestsSecret()
    {
        meet(seated(setupOf("battleship", {{"ships", QJsonArray{2}}}), {"novice", "human"}));
        type(*m_guest, "place a1h");
        m_host->desktop().launcher.close();
        const KeptGames &kept = m_host->desktop().keptGames;
        const auto hosted = [&] {
            return std::ranges::find_if(kept.rows(), [](const KeptGame &game) {
                return game.players.startsWith("Hosted");
            });
        };
        QVERIFY(runUntil([&] { return hosted() != kept.rows().end(); }));
        QCOMPARE(hosted()->frame.viewer, Viewer::bystander());
    }

    void peopleAtOneScreenDoNotSpendEachOthersTime()
    {
        meet(withClock(simultaneousSetup(3), "60+0"));
        const Client &client = m_host->client();
        QVERIFY(client.isClockRunning(0) && !client.isClockRunning(1) && client.isClockRunning(2));
        m_host->client().submit(request::HandOver{});
        type(*m_host, "end");
        QVERIFY(!client.isClockRunning(0) && client.isClockRunning(1));
    }

    void aFinishedGameGoesOnAtOneScreen()
    {
        meet(setupOf("evopawness"));
        type(*m_host, "a8+");
        type(*m_guest, "resign");
        QVERIFY(runUntil([this] { return m_host->client().progress().isOver(); }));
        for (WindowDriver *ui : {m_host.get(), m_guest.get()}) {
            ui->trigger("undo");
            QVERIFY(!ui->client().presence() && ui->client().frame().awaitsHuman);
            QCOMPARE(ui->client().setup().humans().size(), 2);
        }
    }

    void aRematchThroughTheDialogKeepsThePosition()
    {
        Setup setup = setupOf("evopawness");
        const QJsonObject position = matchAfter(setup, "a8+ a2+").startAt(2);
        setup.start = *Start::read(**builtInGames().find("evopawness"), setup.rules, position);
        meet(setup);
        type(*m_host, "resign");
        m_guest->restart();
        QVERIFY(runUntil([this] { return !presenceAt(*m_host).canOfferRematch(); }));
        m_host->trigger("rematch");
        m_host->clickButton("Host Game");
        QVERIFY(m_host->client().progress().awaitsPlayers);
        QCOMPARE(m_host->match().startAt(0), position);
    }

    void theResignQuestionGoesWhenTheGameEnds()
    {
        m_host->start(withClock(setupOf("evopawness"), "60+0"));
        m_host->ignoreDialogs();
        QTimer::singleShot(0, this, [this] { VERIFY_OK(m_host->host().timeOut(0)); });
        m_host->trigger("resign");
        QVERIFY(m_host->find<ResultBanner>() && !m_host->find<QMessageBox>());
        QCOMPARE(m_host->match().length(), 1);
    }

    void aLocalGameShowsItsClocks()
    {
        QVERIFY(!m_host->find<SeatChip>());
        m_host->trigger("newGame");
        m_host->find<QComboBox>("clock")->setEditText("7");
        VERIFY_CONTAINS(m_host->find<QLabel>("problem")->text(), "is no clock");
        m_host->find<QComboBox>("clock")->setEditText("0.005+0");
        m_host->clickButton("Start New Game");
        QVERIFY(runUntil([this] { return m_host->find<ResultBanner>() != nullptr; }));
        VERIFY_CONTAINS(m_host->status(), "on time");
        QVERIFY(m_host->find<SeatChip>("seat0")->content().isLow);
    }
};

QTEST_MAIN(NetworkWindowTest)

} // namespace network_window_test

#include "network_window_test.moc"
