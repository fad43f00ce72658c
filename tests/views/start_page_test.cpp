// The start page as a whole: what it offers whom, its campaigns, and that all of it is in view.

#include "model/games/catalog.h"
#include "tests/support/profiles.h"
#include "tests/support/quick_play_driver.h"
#include "views/start/game_card.h"
#include "views/widgets/character_card.h"
#include "views/widgets/time_ago.h"

#include <QAccessible>
#include <QAction>
#include <QPushButton>
#include <QSpinBox>

namespace start_page_test {

using namespace tf;
using namespace tf::test;

/// A campaign whose page has one button, to leave by.
CampaignUi trek()
{
    return {"The Trek", "A long way round.",
            [](const Game &, const Profile &profile) {
                return profile.hasMilestone("trek/1") ? QString("Stage 2 of 9") : QString();
            },
            [](const CampaignDesk &desk) -> QWidget * {
                auto *page = new QPushButton;
                page->setObjectName("trek." + desk.game.id);
                QObject::connect(page, &QPushButton::clicked, page, desk.leave);
                return page;
            }};
}

bool isWhollyInView(const QWidget &widget)
{
    return widget.visibleRegion().boundingRect() == widget.rect();
}

class StartPageTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    QString offered()
    {
        settled(m_ui->desktop().profile);
        return m_ui->find<QWidget>("evopawness")->findChild<CharacterCard *>()->accessibleName();
    }

    void addResult(const char *level, int utility, Seed seed)
    {
        m_ui->desktop().profile.addResult(seated(setupOf("evopawness", {}, seed), {"human", level}),
                                          utility, 30, false);
    }

    void leaveGamesUnfinished(int count)
    {
        Random random(1);
        for (int seed = 0; seed < count; ++seed) {
            Match match(setupOf("evopawness", {}, seed));
            playRandomly(match, random, 3);
            m_ui->start(std::move(match));
            m_ui->restart();
        }
        QTRY_VERIFY(m_ui->find<QListView>("continue")
                    && m_ui->find<QListView>("continue")->model()->rowCount() == count);
    }

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void theNextRivalToBeatIsOfferedUnlessYouChoseAnother()
    {
        VERIFY_CONTAINS(offered(), "Fern");
        addResult("casual", -1, 1);
        VERIFY_CONTAINS(offered(), "Pip");
        addResult("casual", 1, 2);
        VERIFY_CONTAINS(offered(), "Sir Dash");
        chooseOnCard(*m_ui, "level.evopawness", "Tusk");
        addResult("level:3", 1, 3);
        m_ui->restart();
        VERIFY_CONTAINS(offered(), "Tusk");
        addResult("level:5", 1, 4);
        VERIFY_CONTAINS(offered(), "Hazel");
        m_ui->click(m_ui->find<GameCard>("evopawness"));
        QCOMPARE(m_ui->match().setup().opponent()->id(), "level:6");
    }

    void aFirstRivalThatYouChoseOutlastsALoss()
    {
        chooseOnCard(*m_ui, "level.evopawness", "Ember");
        addResult("master", -1, 1);
        VERIFY_CONTAINS(offered(), "Ember");
    }

    void theChoicesAreExplainedAndWorkByKeyboard()
    {
        m_ui->press(Qt::Key_Tab);
        m_ui->press(Qt::Key_Space);
        QWidget *chooser = m_ui->find<QWidget>("popover");
        QVERIFY(chooser);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Tab, Qt::Key_Down})
            QTest::keyClick(chooser->focusWidget(), key);
        const Preset &second = builtInGames().games.first().schema.presets[1];
        VERIFY_CONTAINS(m_ui->find<QListWidget>("preset.evopawness")
                            ->currentItem()
                            ->data(Qt::AccessibleTextRole)
                            .toString(),
                        second.help);
        QTest::keyClick(chooser->focusWidget(), Qt::Key_Return);
        QVERIFY(m_ui->client().hasGame() && m_ui->match().setup().rules == second.rules);
        QCOMPARE(m_ui->match().setup().opponent()->id(), "level:5");
    }

    void aCampaignHasATileAndACommand()
    {
        m_ui.reset();
        QList<GameUi> uis = builtInGameUis();
        uis[1].campaign = trek();
        Desktop desktop(freshSeed, {}, uis);
        desktop.window.show();
        auto *tile = desktop.window.findChild<QAbstractButton *>("campaign.battleship");
        QCOMPARE(tile->accessibleName(), "The Trek, the campaign of Battleship");
        desktop.profile.addMilestone("trek/1");
        settled(desktop.profile);
        VERIFY_CONTAINS(tile->accessibleName(), "Stage 2 of 9");
        QVERIFY(!desktop.window.findChild<QWidget *>("trek.battleship"));

        tile->click();
        auto *page = desktop.window.findChild<QPushButton *>("trek.battleship");
        QVERIFY(page && page->isVisible());
        page->click();
        QVERIFY(tile->isVisible());

        desktop.launcher.start(setupOf("evopawness"));
        desktop.window.findChild<QAction *>("showCampaign.battleship")->trigger();
        QVERIFY(page->isVisible() && !desktop.client.hasGame());
        desktop.window.findChild<QAction *>("closeGame")->trigger();
        QVERIFY(tile->isVisible());
    }

    void everythingIsInViewAndInTheTabOrderOfASmallWindow()
    {
        leaveGamesUnfinished(4);
        m_ui->desktop().clubs.list().setRows({{.title = "Rooks", .detail = "2 here"}});
        m_ui->desktop().clubs.yourTurn().setRows(
            {{.id = 1, .gameId = "battleship", .title = "Battleship with Bo"}});
        m_ui->window().resize(1024, 640);
        QCoreApplication::processEvents();
        QCOMPARE(m_ui->window().size(), QSize(1024, 640));

        QWidget *first = m_ui->find<QWidget>("ownName");
        first->setFocus();
        QStringList visited;
        for (int tabs = 0; tabs < 60 && (tabs == 0 || !first->hasFocus()); ++tabs) {
            QWidget *widget = QApplication::focusWidget();
            const QString name =
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
            QVERIFY2(!name.isEmpty() && isWhollyInView(*widget), qPrintable(name));
            if (qobject_cast<QPushButton *>(widget))
                QVERIFY2(widget->width() >= widget->sizeHint().width(), qPrintable(name));
            visited << name;
            m_ui->press(Qt::Key_Tab);
        }
        qsizetype place = 0;
        for (const char *name : {"Your turn", "Continue a game", "EvoPawness", "Betelgeuse",
                                 "Play a Friend…", "Your clubs", "Your Record"}) {
            place = visited.indexOf(name, place);
            QVERIFY2(place >= 0, qPrintable(name + (" in " + visited.join(u'|'))));
        }
    }

    void theSettingsDialogShowsEverySeatsLevelInASmallWindow()
    {
        m_ui->window().resize(1024, 640);
        const auto checkSeats = [this](qsizetype count) {
            for (int seat = 0; seat < count; ++seat)
                QTRY_VERIFY(isWhollyInView(*m_ui->find<QWidget>(QString("player%1").arg(seat))));
        };
        m_ui->trigger("newGame");
        for (const Game &game : builtInGames().games) {
            m_ui->clickButton(game.title);
            for (const Preset &preset : game.schema.presets) {
                m_ui->choose("preset", preset.label);
                checkSeats(game.seatNames(preset.rules).size());
            }
        }
        m_ui->find<QSpinBox>("players")->setValue(8);
        checkSeats(8);
    }

    /// One unknown colour would make Qt drop the whole sheet.
    void theStyleSheetNamesOnlyColoursOfTheTheme()
    {
        QVERIFY(!qApp->styleSheet().section("*/", 1).contains(u'@'));
    }

    void timesReadAsPeopleSayThem()
    {
        const QDateTime now({2026, 6, 20}, {9, 30});
        QCOMPARE(timeAgo(now.addSecs(-59), now), "just now");
        QCOMPARE(timeAgo(now.addSecs(600), now), "just now");
        QCOMPARE(timeAgo(now.addSecs(-60), now), "1 minute ago");
        QCOMPARE(timeAgo(now.addSecs(-9LL * 3600), now), "9 hours ago");
        QCOMPARE(timeAgo(now.addSecs(-10LL * 3600), now), "yesterday");
        QCOMPARE(timeAgo(now.addSecs(-34LL * 3600).toUTC(), now), "2 days ago");
        QCOMPARE(timeAgo(now.addDays(-21), now), "3 weeks ago");
        VERIFY_CONTAINS(timeAgo(now.addYears(-1), now), "2025");
    }
};

QTEST_MAIN(StartPageTest)

} // namespace start_page_test

#include "start_page_test.moc"
