// Beginning a game: the cards, what is remembered, and input that was meant for the last screen.

#include "controllers/settings/quick_play.h"
#include "model/games/catalog.h"
#include "model/storage/preset_store.h"
#include "tests/support/quick_play_driver.h"
#include "views/board/board_view.h"
#include "views/play/curtain.h"
#include "views/play/result_banner.h"
#include "views/shell/input_guard.h"
#include "views/start/game_card.h"
#include "views/style/portrait.h"
#include "views/widgets/character_card.h"
#include "views/widgets/notice.h"

#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolBar>

namespace start_test {

using namespace std::chrono_literals;
using namespace tf;
using namespace tf::test;

class StartTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    void playCard(const QString &game) { m_ui->click(m_ui->find<GameCard>(game)); }
    QString preset()
    {
        return m_ui->match().game().schema.presetWith(m_ui->match().setup().rules)->id;
    }
    void guardFor(std::chrono::milliseconds span)
    {
        m_ui->window().findChild<InputGuard *>()->setSpan(span);
    }

    QStringList seats()
    {
        QStringList list;
        for (const Seat &seat : m_ui->match().setup().seats)
            list << seat.name + u' ' + seat.player.id();
        return list;
    }

    /// Behind the curtain, with both fleets placed and the first shot due.
    QPushButton *curtainButton()
    {
        m_ui->start(
            matchAfter(setupOf("battleship", {{"ships", QJsonArray{2}}}), "place a1h;place a1h"));
        auto *button = m_ui->find<Curtain>()->findChild<QPushButton *>();
        return QTest::qWaitFor([button] { return button->isEnabled(); }) ? button : nullptr;
    }

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void aFirstRunOffersTheBestGameToBeginWith()
    {
        playCard("battleship");
        QCOMPARE(preset(), "classic");
        QCOMPARE(seats(), QStringList({"West human", "East casual"}));
    }

    void aCardRemembersItsChoicesAndARematchSwapsSides()
    {
        chooseOnCard(*m_ui, "preset.evopawness", "Rebalanced");
        chooseOnCard(*m_ui, "level.evopawness", "Novice");
        chooseOnCard(*m_ui, "side.evopawness", "Go second");
        QTest::keyClicks(m_ui->find<QLineEdit>("ownName"), "Ann");
        m_ui->restart();
        VERIFY_CONTAINS(m_ui->find<QWidget>("choices.evopawness")->accessibleName(), "Novice");
        playCard("evopawness");
        QCOMPARE(preset(), "rebalanced");
        QCOMPARE(seats(), QStringList({"Black novice", "Ann human"}));
        m_ui->trigger("rematch");
        QCOMPARE(seats(), QStringList({"Ann human", "White novice"}));
    }

    void sidesAlternateUnlessOneIsChosen()
    {
        const auto nextSide = [this] {
            m_ui->desktop().launcher.startQuickly(builtInGames().games.first());
            return m_ui->match().setup().humans().first();
        };
        QCOMPARE(nextSide(), 0);
        QCOMPARE(nextSide(), 1);
        QCOMPARE(nextSide(), 0);
        m_ui->restart();
        QCOMPARE(nextSide(), 1);
        QuickPlay{.side = QuickPlay::Side::First}.save(builtInGames().games.first());
        QCOMPARE(nextSide(), 0);
        QCOMPARE(nextSide(), 0);
    }

    void aCardShowsWhomYouWillPlay()
    {
        const auto *opponent = m_ui->find<QWidget>("evopawness")->findChild<CharacterCard *>();
        VERIFY_CONTAINS(opponent->accessibleName(), "Fern (Casual)");
        chooseOnCard(*m_ui, "level.evopawness", "Level 5");
        VERIFY_CONTAINS(opponent->accessibleName(), "Sir Dash (Level 5)");
        VERIFY_CONTAINS(opponent->accessibleDescription(), "A rusher");
    }

    void everyCharacterHasANameAndAPortraitOfItsOwn()
    {
        QSet<QString> names;
        QSet<QByteArray> portraits;
        for (const Game &game : builtInGames().games) {
            for (const Level level : allLevels) {
                const QImage image = portraitIcon(game.cast, level).pixmap(32).toImage();
                QCOMPARE(image.pixelColor(image.rect().center()).alpha(), 255);
                portraits << QByteArrayView(image.constBits(), image.sizeInBytes()).toByteArray();
                names << game.cast.nameOf(level);
            }
        }
        QCOMPARE(names.size(), 30);
        QCOMPARE(portraits.size(), 30);
    }

    void aRandomSideIsEitherAndANameIsNeverShared()
    {
        chooseOnCard(*m_ui, "side.evopawness", "Any side");
        QTest::keyClicks(m_ui->find<QLineEdit>("ownName"), "black");
        QSet<int> sides;
        for (int game = 0; game < 8; ++game) {
            m_ui->desktop().launcher.startQuickly(builtInGames().games.first());
            const Setup &setup = m_ui->match().setup();
            sides << setup.humans().first();
            QVERIFY(!hasName(setup.seats.first(1), setup.seats[1].name));
        }
        QCOMPARE(sides, QSet({0, 1}));
    }

    void aCardOffersYourOwnPresetsWhileTheyLast()
    {
        const PresetStore store(builtInGames().games.first());
        VERIFY_OK(store.save("Frail", setupOf("evopawness", {{"kingHp", 2}}).rules));
        m_ui->restart();
        chooseOnCard(*m_ui, "preset.evopawness", "Frail");
        playCard("evopawness");
        QCOMPARE(m_ui->match().setup().rules.integer("kingHp"), 2);
        VERIFY_OK(store.remove("Frail"));
        m_ui->trigger("closeGame");
        playCard("evopawness");
        QCOMPARE(preset(), "original");
    }

    void theSettingsDialogRemembersItsLastSetup()
    {
        m_ui->trigger("newGame");
        m_ui->clickButton("Battleship");
        m_ui->find<QSpinBox>("width")->setValue(13);
        m_ui->choose("player1", "Admiral Ink (Master)");
        m_ui->clickButton("Start New Game");
        m_ui->restart();
        m_ui->trigger("newGame");
        m_ui->clickButton("Start New Game");
        QCOMPARE(m_ui->match().setup().rules.integer("width"), 13);
        QCOMPARE(seats(), QStringList({"West human", "East master"}));
    }

    void theHelpFollowsTheFocusToAPlayer()
    {
        m_ui->trigger("newGame");
        QTRY_COMPARE(QApplication::activeWindow(), m_ui->find<QDialog>());
        m_ui->find<QWidget>("kingHp")->setFocus();
        VERIFY_CONTAINS(m_ui->find<QLabel>("help")->text(), "It takes a whole number");
        m_ui->find<QWidget>("player1")->setFocus();
        VERIFY_CONTAINS(m_ui->find<QLabel>("help")->text(), "Player:");
    }

    void comingBackToAGameLeavesTheWindowsSizeAlone()
    {
        m_ui->window().resize(1024, 640);
        for (const char *game :
             {"evopawness", "battleship", "battleship", "betelgeuse", "evopawness"}) {
            playCard(game);
            QCoreApplication::processEvents();
            QCOMPARE(m_ui->window().size(), QSize(1024, 640));
            m_ui->trigger("closeGame");
        }
    }

    void aTutorialsTitleSaysWhatItIs()
    {
        m_ui->click(m_ui->find<QWidget>("learn.battleship"));
        VERIFY_CONTAINS(m_ui->window().windowTitle(), "Battleship tutorial");
    }

    void aNoticeLeavesTheBoardClearAndTheToolbarFitsWithItsWords()
    {
        m_ui->window().resize(1024, 640);
        for (const Game &game : builtInGames().games) {
            playCard(game.id);
            m_ui->type("no such action as this one, which is also rather a long one to have typed");
            QCoreApplication::processEvents();
            const QWidget *board = m_ui->find<BoardView>();
            QVERIFY(m_ui->find<Notice>()->y()
                    >= board->mapTo(&m_ui->window(), board->rect().bottomLeft()).y());
            const auto *bar = m_ui->find<QToolBar>();
            QCOMPARE(bar->toolButtonStyle(), Qt::ToolButtonTextUnderIcon);
            QVERIFY2(bar->sizeHint().width() <= 930, qPrintable(game.id));
            m_ui->trigger("closeGame");
        }
    }

    void panelsKeepTheirSizesHoweverOftenAGameIsReopened()
    {
        for (const Game &game : builtInGames().games) {
            QList<QList<QRect>> layouts;
            for (int visit = 0; visit < 4; ++visit) {
                playCard(game.id);
                QCoreApplication::processEvents();
                layouts.emplace_back();
                for (const QDockWidget *dock : m_ui->window().findChildren<QDockWidget *>()) {
                    if (dock->isVisible())
                        layouts.last() << dock->geometry();
                }
                QCOMPARE(layouts.last(), layouts.first());
                m_ui->trigger("closeGame");
            }
        }
    }

    void aDoubleClickOnTheCurtainFiresNoShot_data()
    {
        QTest::addColumn<int>("spanMs");
        QTest::addColumn<int>("shots");
        QTest::newRow("guarded") << 60'000 << 0;
        QTest::newRow("once the guard is down") << 0 << 1;
    }

    void aDoubleClickOnTheCurtainFiresNoShot()
    {
        QFETCH(int, spanMs);
        QFETCH(int, shots);
        QPushButton *button = curtainButton();
        const QPoint point = button->mapTo(&m_ui->window(), QPoint(button->width() - 12, 12));
        guardFor(std::chrono::milliseconds(spanMs));
        QTest::mouseDClick(m_ui->window().windowHandle(), Qt::LeftButton, {}, point);
        QVERIFY(m_ui->match().length() > 2 || m_ui->client().frame().awaitsHuman);
        QCOMPARE(m_ui->match().length(), 2 + shots);
    }

    void norDoesAKeyThatIsHeldOrStruckTwice()
    {
        QVERIFY(curtainButton());
        guardFor(1min);
        for (int stroke = 0; stroke < 3; ++stroke)
            m_ui->press(Qt::Key_Return);
        QVERIFY(m_ui->client().frame().awaitsHuman && m_ui->match().length() == 2);
        m_ui->press(Qt::Key_Right);
        for (int repeat = 0; repeat < 3; ++repeat) {
            QKeyEvent held(QEvent::KeyPress, Qt::Key_Return, {}, {}, true);
            QCoreApplication::sendEvent(m_ui->window().windowHandle(), &held);
        }
        QCOMPARE(m_ui->match().length(), 2);
        m_ui->type("a1");
        QCOMPARE(m_ui->match().length(), 3);
    }

    void aClickOnItsWayDoesNotPressTheBanner()
    {
        m_ui->start(setupOf("evopawness"));
        guardFor(1min);
        m_ui->type("resign");
        m_ui->clickButton("Rematch");
        QVERIFY(m_ui->find<ResultBanner>());
    }
};

QTEST_MAIN(StartTest)

} // namespace start_test

#include "start_test.moc"
