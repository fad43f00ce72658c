// A window at a club on the loopback, whose other members speak the wire by hand.

#include "controllers/clubs/last_terms.h"
#include "controllers/network/wire/tls.h"
#include "controllers/protocol/club/request_json.h"
#include "controllers/server/club_server.h"
#include "model/games/catalog.h"
#include "tests/support/network.h"
#include "tests/support/profiles.h"
#include "tests/support/window_driver.h"
#include "views/club/club_page.h"
#include "views/club/entry_delegate.h"
#include "views/club/entry_list.h"
#include "views/network/join_dialog.h"
#include "views/play/result_banner.h"
#include "views/start/start_page.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

namespace club_window_test {

using namespace tf;
using namespace tf::test;

#define AWAIT(condition) QVERIFY2(runUntil([&] { return bool(condition); }), #condition)

class Member : public RawGuest
{
public:
    Member(const Invite &invite, const QString &name) : RawGuest(dialTls(invite))
    {
        runUntil([this] { return isOpen; });
        tell(club::Enter{.token = invite.token, .name = name});
        runUntil([this] { return !last("welcome").isEmpty() || !loss.isEmpty(); });
    }

    void tell(const club::Request &request) { send(club::toJson(request)); }
    void challenge(const QString &clock, const QString &game = "evopawness")
    {
        tell(club::Seek{{.game = game, .clock = *TimeControl::parse(clock), .isRated = true},
                        "Ada"});
    }
    void act(const QString &action)
    {
        const QJsonValue number = position()["n"];
        send({{"op", "play"}, {"table", position()["table"]}, {"n", number}, {"action", action}});
        AWAIT(position()["n"] != number);
    }
    /// In the latest game, if it is this member's turn.
    void moveIfDue()
    {
        if (position()["yourTurn"].toBool())
            act(position()["actions"][0].toString());
    }
};

class ClubWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<club::ClubServer> m_server;
    std::unique_ptr<WindowDriver> m_ui;

    std::unique_ptr<club::ClubServer> openClub(const QString &name)
    {
        return std::move(
            *club::ClubServer::open(m_folder->filePath(name), builtInGames(),
                                    {.listening = Endpoint{"127.0.0.1", 0}, .name = name}));
    }
    Clubs &clubs() { return m_ui->desktop().clubs; }
    QString textOf(const QString &label)
    {
        const auto *found = m_ui->find<QLabel>(label);
        return found ? found->text() : QString();
    }
    /// Every cell of a view that is on the screen.
    QString rowsOf(const QString &name)
    {
        const auto *view = m_ui->find<QAbstractItemView>(name);
        QStringList cells;
        for (int row = 0; view && row < view->model()->rowCount(); ++row) {
            for (int column = 0; column < view->model()->columnCount(); ++column)
                cells << view->model()->index(row, column).data().toString();
        }
        return cells.join(u'|');
    }
    void showTab(int index) { m_ui->find<QTabWidget>("clubTabs")->setCurrentIndex(index); }
    void regainFocus()
    {
        m_ui->window().activateWindow();
        AWAIT(QApplication::activeWindow() == &m_ui->window());
    }

    void enter(const Invite &invite, const QString &name = "Ada")
    {
        m_ui->window().offerToJoin(invite.text());
        m_ui->find<QLineEdit>("guestName")->setText(name);
        m_ui->clickButton("Join");
        AWAIT(!m_ui->find<JoinDialog>() && m_ui->find<ClubPage>()
              && m_ui->find<ClubPage>()->joined().key() == invite.key
              && !rowsOf("members").isEmpty());
        regainFocus();
    }

    /// Clicks the action of the row that has this text, or else its refusal.
    void clickEntry(const QString &listName, const QString &text, bool isAction = true)
    {
        AWAIT(rowsOf(listName).contains(text));
        QCoreApplication::processEvents();
        auto *list = m_ui->find<EntryList>(listName);
        const QModelIndex row =
            list->model()
                ->match(list->model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchContains)
                .first();
        const auto buttons = EntryDelegate::buttonsOf(valueAt<Entry>(row), list->visualRect(row));
        const QRect button = isAction ? buttons.action : buttons.refusal;
        m_ui->click(list->viewport(), (button.isNull() ? list->visualRect(row) : button).center());
    }

    /// From the lobby, and until the window is to move.
    void acceptFrom(Member &rival, const QString &clock)
    {
        const QJsonValue before = rival.position()["table"];
        rival.challenge(clock);
        clickEntry("seeks", "challenges you");
        AWAIT(m_ui->client().hasGame() && rival.position()["table"] != before);
        rival.moveIfDue();
        AWAIT(m_ui->client().frame().awaitsHuman);
    }

    QString move()
    {
        Random random(1);
        const QString action = m_ui->client().frame().view->randomAction(random);
        m_ui->client().submit(request::Play{action});
        return action;
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_server = openClub("Rooks");
        m_ui = std::make_unique<WindowDriver>();
    }

    void cleanup()
    {
        m_ui.reset();
        m_server.reset();
        Channel::finishClosing();
        forgetProfile();
        QGuiApplication::clipboard()->clear();
    }

    void anInviteIsUsedOnceAndTheClubStays()
    {
        QVERIFY(!m_ui->find<EntryList>());
        const Member bo(m_server->invite(), "Bo");
        m_ui->window().offerToJoin(m_server->invite().text());
        m_ui->find<QLineEdit>("guestName")->setText("bo");
        m_ui->clickButton("Join");
        AWAIT(textOf("joinMessage").contains("refused"));
        m_ui->clickButton("Cancel");
        enter(m_server->invite());
        VERIFY_CONTAINS(rowsOf("members"), "Bo");

        m_ui->restart();
        AWAIT(rowsOf("clubs") == "Rooks. 2 here");
        clickEntry("clubs", "Rooks");
        QCOMPARE(textOf("clubState"), "You are Ada.");

        m_ui->willAnswer(QMessageBox::Yes);
        m_ui->trigger("forgetClub");
        AWAIT(m_ui->find<StartPage>() && !m_ui->find<EntryList>());
        QVERIFY(club::Membership::list().isEmpty());
    }

    void aPersonalLinkLeadsInFromAnotherMachine()
    {
        enter(m_server->invite());
        m_ui->trigger("personalLink");
        const Invite link = *Invite::parse(QGuiApplication::clipboard()->text());
        m_ui.reset();
        forgetProfile();
        m_ui = std::make_unique<WindowDriver>();
        enter(link, {});
        QCOMPARE(textOf("clubState"), "You are Ada.");
    }

    void twoClicksOfferAGameThatEndsInTheLibraryAndTheStandings()
    {
        enter(m_server->invite());
        Member bo(m_server->invite(), "Bo");
        m_ui->clickButton("Offer EvoPawness…");
        m_ui->clickButton("Offer");
        AWAIT(!bo.last("seek").isEmpty() && rowsOf("seeks").contains("You offer EvoPawness"));
        bo.tell(club::Accept{bo.last("seek")["id"].toInteger()});
        AWAIT(m_ui->client().hasGame() && !bo.position().isEmpty());
        bo.moveIfDue();
        AWAIT(m_ui->client().frame().awaitsHuman);
        move();
        AWAIT(bo.position()["yourTurn"].toBool());
        bo.moveIfDue();
        AWAIT(m_ui->client().frame().awaitsHuman);
        QVERIFY(!m_ui->find<QAction>("hint")->isEnabled());
        bo.act("resign");
        AWAIT(m_ui->find<ResultBanner>());
        QVERIFY(m_ui->find<QAction>("review")->isEnabled());

        m_ui->trigger("clubLobby");
        AWAIT(m_ui->find<ClubPage>() && rowsOf("ownGames").isEmpty());
        QCOMPARE(stored(library::count, library::Search()), 1);
        showTab(2);
        AWAIT(rowsOf("standings").startsWith("1|Ada|"));
    }

    void challengesAreMadeAndDeclinedByKeyboard()
    {
        enter(m_server->invite());
        Member bo(m_server->invite(), "<b>Bo");
        bo.challenge("3d");
        AWAIT(rowsOf("seeks").contains("<b>Bo challenges you to EvoPawness. 3 day"));
        const auto tabTo = [this](const char *name) {
            for (int tabs = 0; tabs < 30 && QApplication::focusWidget()->objectName() != name;
                 ++tabs)
                m_ui->press(Qt::Key_Tab);
        };
        tabTo("seeks");
        m_ui->press(Qt::Key_Delete);
        AWAIT(bo.last("seekClosed")["declinedBy"] == "Ada");

        AWAIT(rowsOf("members").contains("<b>Bo"));
        tabTo("members");
        m_ui->press(rowsOf("members").startsWith("<b>Bo") ? Qt::Key_Home : Qt::Key_End);
        m_ui->press(Qt::Key_Return);
        m_ui->clickButton("Challenge");
        AWAIT(bo.last("seek")["from"] == "Ada" && bo.last("seek")["to"] == "<b>Bo");
        regainFocus();
        tabTo("say");
        m_ui->type("<i>hello");
        AWAIT(rowsOf("chat") == "Ada: <i>hello");
    }

    void botsFillTheSeatsThatAreLeft()
    {
        enter(m_server->invite());
        m_ui->clickButton("Offer Betelgeuse…");
        auto *presets = m_ui->find<QComboBox>("preset");
        presets->setCurrentText("Empire");
        emit presets->activated(presets->currentIndex());
        QStringList bots;
        for (int seat = 1; auto *box = m_ui->find<QComboBox>(QString("rival%1").arg(seat));
             ++seat) {
            box->setCurrentIndex(1);
            bots << box->currentText();
        }
        QVERIFY(bots.size() > 1);
        m_ui->clickButton("Offer");
        AWAIT(m_ui->client().frame().awaitsHuman);
        QCOMPARE(m_ui->client().setup().seats.size(), bots.size() + 1);
        QVERIFY(!clubs().shown()->games().isShownRated());
        QVERIFY(lastTerms(*m_ui->client().setup().game).isRated);
    }

    void yourTurnListsEveryClubsGamesByUrgency()
    {
        const auto other = openClub("Pawns");
        enter(m_server->invite());
        Member bo(m_server->invite(), "Bo");
        acceptFrom(bo, "3d");
        enter(other->invite());
        Member cy(other->invite(), "Cy");
        acceptFrom(cy, "12h");
        m_ui->trigger("closeGame");
        AWAIT(rowsOf("yourTurn")
                  .contains(
                      QRegularExpression("^EvoPawness with Cy.*Pawns.EvoPawness with Bo.*Rooks$")));

        const auto shows = [this](const char *rival) {
            return m_ui->client().frame().awaitsHuman
                   && hasName(m_ui->client().setup().seats, rival);
        };
        m_ui->press(Qt::Key_F7);
        AWAIT(shows("Cy"));
        move();
        AWAIT(cy.position()["yourTurn"].toBool());
        m_ui->press(Qt::Key_F7);
        AWAIT(shows("Bo"));
        AWAIT(!m_ui->find<QAction>("nextGame")->isEnabled());

        QWidget elsewhere;
        elsewhere.show();
        AWAIT(QApplication::activeWindow() == &elsewhere);
        const QSignalSpy notified(&m_ui->window(), &MainWindow::notificationDue);
        cy.moveIfDue();
        AWAIT(notified.size() == 1);
        QCOMPARE(notified[0][0], "Your turn in EvoPawness with Cy, at Pawns.");
    }

    void aMoveMadeOfflineOutlastsARestart()
    {
        enter(m_server->invite());
        auto bo = std::make_unique<Member>(m_server->invite(), "Bo");
        acceptFrom(*bo, "3d");
        const int steps = m_ui->client().history().rowCount();
        m_server.reset();
        m_ui->restart();
        clickEntry("yourTurn", "with Bo");
        QVERIFY(m_ui->client().frame().awaitsHuman);
        m_ui->client().submit(request::Play{"resign"}); // Thought better of.
        const QString action = move();
        QVERIFY2(textOf("presenceNews").endsWith("sent then: " + action),
                 qPrintable(textOf("presenceNews")));

        m_ui->restart();
        AWAIT(rowsOf("clubs").contains("Offline"));
        QVERIFY(rowsOf("yourTurn").isEmpty());
        m_server = openClub("Rooks");
        clickEntry("clubs", "Rooks");
        clickEntry("ownGames", "Their turn");
        AWAIT(m_ui->client().hasGame());
        QCOMPARE(m_ui->client().history().rowCount(), steps + 1);
        QVERIFY(!m_ui->client().progress().isOver());
    }

    void aGameThatEndsUnseenReachesTheLibrary()
    {
        enter(m_server->invite());
        Member bo(m_server->invite(), "Bo");
        acceptFrom(bo, "3d");
        move();
        AWAIT(bo.position()["yourTurn"].toBool());
        // The club reads this only once the window that could have shown it is gone.
        bo.tell(club::AtTable{bo.position()["table"].toInteger(),
                              request::Play{"resign", false, bo.position()["n"].toInteger()}});
        m_ui->restart();
        AWAIT(m_ui->notice().contains("you have won"));
        QCOMPARE(stored(library::count, library::Search()), 1);
    }

    void aRematchIsAgreedAtTheTableOrElseOffered()
    {
        enter(m_server->invite());
        Member bo(m_server->invite(), "Bo");
        acceptFrom(bo, "3d");
        m_ui->client().submit(request::Resign{});
        AWAIT(m_ui->find<ResultBanner>());
        bo.tell(
            club::AtTable{bo.position()["table"].toInteger(), request::Propose{Proposal::Rematch}});
        AWAIT(textOf("presenceNews") == "Bo offers a rematch.");
        m_ui->clickButton("Accept");
        AWAIT(m_ui->client().hasGame() && !m_ui->client().progress().isOver());

        m_ui->client().submit(request::Resign{});
        AWAIT(m_ui->find<ResultBanner>());
        bo.hangUp();
        AWAIT(!m_ui->client().presence()->canOfferRematch());
        m_ui->clickButton("Rematch");
        m_ui->clickButton("Challenge");
        m_ui->trigger("clubLobby");
        AWAIT(rowsOf("seeks").contains("You challenge Bo"));
    }

    void aWatcherSeesAGameThatTheOrganiserCallsOff()
    {
        enter(m_server->organisersInvite());
        Member bo(m_server->invite(), "Bo");
        bo.tell(club::Seek{{.game = "battleship", .bots = {Level::Novice}}, {}});
        showTab(1);
        clickEntry("tables", "Battleship");
        AWAIT(m_ui->client().hasGame());
        QCOMPARE(m_ui->client().frame().viewer, Viewer::bystander());

        m_ui->trigger("clubLobby");
        m_ui->clickButton("Organise…");
        AWAIT(m_ui->selectRow("organisedGames", "Battleship"));
        m_ui->willAnswer(QMessageBox::Yes);
        m_ui->clickButton("Call Off…");
        AWAIT(bo.position()["over"].toBool());
    }

    void theOrganiserLooksAfterMembers()
    {
        enter(m_server->organisersInvite());
        const Invite first = m_server->invite();
        const Member bo(first, "Bo");
        m_ui->clickButton("Organise…");
        AWAIT(m_ui->selectRow("organisedMembers", "Bo"));
        m_ui->clickButton("Rename…");
        m_ui->find<QInputDialog>()->setTextValue("Cy");
        m_ui->find<QInputDialog>()->accept();
        AWAIT(m_ui->selectRow("organisedMembers", "Cy"));
        m_ui->willAnswer(QMessageBox::Yes);
        m_ui->clickButton("New Personal Link…");
        AWAIT(textOf("organiserMessage").contains("is Cy") && !bo.loss.isEmpty());
        const Member cy(*Invite::parse(QGuiApplication::clipboard()->text()), {});
        QCOMPARE(cy.last("welcome")["name"], "Cy");

        AWAIT(m_ui->selectRow("organisedMembers", "Cy"));
        m_ui->willAnswer(QMessageBox::Yes);
        m_ui->clickButton("Remove…");
        AWAIT(!rowsOf("organisedMembers").contains("Cy"));
        m_ui->willAnswer(QMessageBox::Yes);
        m_ui->clickButton("Replace Both…");
        AWAIT(clubs().find(first.key)->lobby().invites().invite != first.text());
        m_ui->clickButton("Copy Invite");
        QCOMPARE(QGuiApplication::clipboard()->text(), m_server->invite().text());
    }

    void aLeagueIsOpenedPlayedAndTabled()
    {
        enter(m_server->organisersInvite());
        Member bo(m_server->invite(), "Bo");
        showTab(3);
        m_ui->clickButton("New League…");
        m_ui->choose("clock", TimeControl::parse("1d")->label());
        m_ui->clickButton("Open for Signing Up");
        AWAIT(textOf("leagueSummary").contains("signing up"));
        m_ui->clickButton("Sign Up");
        bo.tell(club::SignUp{1});
        AWAIT(rowsOf("entrants").contains("Ada") && rowsOf("entrants").contains("Bo"));
        m_ui->clickButton("Start");
        AWAIT(!bo.position().isEmpty() && m_ui->notice().contains("has begun"));
        bo.act("resign");
        AWAIT(rowsOf("entrants").startsWith("1|Ada|1|")
              && textOf("leagueSummary").startsWith("Over"));
    }

    void theWindowRunsAClubThatOthersFindNearby()
    {
        const QString name = newToken(); // Other tests may be hosting on the loopback too.
        m_ui->trigger("runClub");
        m_ui->find<QLineEdit>("clubName")->setText(name);
        m_ui->find<QLineEdit>("organiserName")->setText("Ada");
        m_ui->clickButton("Open the Club");
        AWAIT(textOf("clubState").contains("runs the club"));

        NearbyList nearby(builtInGames());
        VERIFY_OK(nearby.listen({"127.0.0.1", 0}));
        AWAIT(std::ranges::count(nearby.rows(), name, &Sighting::name) == 1);
        const Sighting found = *std::ranges::find(nearby.rows(), name, &Sighting::name);
        Knocker knocker(dialTls({found.host, found.key, {}}), {found.host, found.key, {}}, "Bo");
        const QSignalSpy agreed(&knocker, &Knocker::codeAgreed);
        std::optional<Invite> invite;
        connect(&knocker, &Knocker::admitted, this, [&](const Invite &given) { invite = given; });
        AWAIT(!textOf("knockCode").isEmpty());
        QCOMPARE(agreed[0][0], textOf("knockCode"));
        m_ui->clickButton("Let In");
        AWAIT(invite);
        const Member bo(*invite, "Bo");
        AWAIT(rowsOf("members").contains("Bo"));

        m_ui->willAnswer(QMessageBox::No);
        QVERIFY(!m_ui->window().close());
        m_ui->willAnswer(QMessageBox::Yes);
        m_ui->restart();
        clickEntry("clubs", name);
        m_ui->clickButton("Open the Club…");
        m_ui->clickButton("Open the Club");
        AWAIT(rowsOf("members").contains("Bo (away)"));
        QCOMPARE(clubs().running()->membership().invite.host, found.host);
    }

    void everythingFitsASmallWindow()
    {
        const QString wide(longestTypedName, u'W');
        m_server = openClub(QString(club::longestTitle, u'W'));
        m_ui->window().resize(1024, 640);
        enter(m_server->organisersInvite());
        Member bo(m_server->invite(), wide);
        const auto fits = [this] {
            settle();
            return m_ui->window().size() == QSize(1024, 640);
        };
        for (int tab = 3; tab >= 0; --tab) {
            showTab(tab);
            QVERIFY(fits());
        }
        for (const Game &game : builtInGames().games) {
            bo.challenge("3d", game.id);
            clickEntry("seeks", "challenges you to " + game.title);
            AWAIT(m_ui->client().hasGame());
            QVERIFY2(fits(), qPrintable(game.id));
            m_ui->trigger("clubLobby");
        }
        m_ui->press(Qt::Key_W, Qt::ControlModifier);
        AWAIT(m_ui->find<StartPage>());
        QVERIFY(fits());
    }
};

QTEST_MAIN(ClubWindowTest)

} // namespace club_window_test

#include "club_window_test.moc"
