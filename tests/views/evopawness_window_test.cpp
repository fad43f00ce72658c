#include "model/games/evopawness/rules/notation.h"
#include "tests/support/window_driver.h"
#include "views/games/evopawness/inspector.h"
#include "views/games/evopawness/squares_view.h"
#include "views/play/result_banner.h"
#include "views/start/game_card.h"

namespace evopawness_window_test {

using namespace tf;
using namespace tf::evopawness;
using namespace tf::test;

class EvoPawnessWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    Scene &scene() { return *static_cast<Scene *>(m_ui->find<SquaresView>()->scene()); }
    QPointF centerOf(Square square) { return scene().grid().centerOf(placeOf(square)); }
    QPointF centerOf(const QString &name) { return centerOf(parseAction(name + u'+')->from); }

    void clickChoice(QWidget *holder, Action action)
    {
        QVERIFY(holder);
        const auto *list = holder->findChild<ChoiceList *>();
        for (int row = 0; row < list->model()->rowCount(); ++row) {
            const QModelIndex index = list->model()->index(row, 0);
            if (valueAt<Choice>(index).actions.contains(action)) {
                m_ui->click(list->viewport(), list->visualRect(index).center());
                return;
            }
        }
        QFAIL("the action is not offered");
    }

    void playByMouse(Action action, bool otherWay)
    {
        const QPointF from = centerOf(action.from);
        if (action.to != Square::None && otherWay) {
            m_ui->dragScene(from, centerOf(action.to));
            return;
        }
        m_ui->clickScene(action.type == Action::Type::Evolve ? from + PieceItem::growButton.center()
                                                             : from);
        if (action.to != Square::None)
            m_ui->clickScene(centerOf(action.to));
        else
            clickChoice(otherWay ? static_cast<QWidget *>(m_ui->find<Inspector>())
                                 : m_ui->find<GrowPopover>(),
                        action);
    }

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void playsFromTheStartPageToTheResult()
    {
        m_ui->click(m_ui->find<GameCard>("evopawness"));
        QVERIFY(m_ui->match().setup().rules == m_ui->match().game().schema.defaults());
        QCOMPARE(m_ui->match().setup().seats[1].player.id(), "casual");

        Random random(1);
        while (m_ui->waitForHumanOrEnd() && m_ui->match().toMove()) {
            const int cursor = m_ui->match().cursor();
            const QString action = m_ui->client().frame().view->randomAction(random);
            if (random.chance(0.2))
                m_ui->type(action);
            else
                playByMouse(*parseAction(action.toLower()), random.chance(0.5));
            QVERIFY2(m_ui->match().length() > cursor, qPrintable(action));
            QCOMPARE(m_ui->match().entries()[cursor].played.action, action);
        }
        QVERIFY(m_ui->find<ResultBanner>());
        VERIFY_CONTAINS(m_ui->status(), m_ui->match().outcome()->reason);

        const Seed seed = m_ui->match().setup().seed;
        m_ui->clickButton("Rematch");
        QVERIFY(!m_ui->find<ResultBanner>());
        QCOMPARE(m_ui->match().setup().humans(), QList{1});
        QVERIFY(m_ui->match().length() <= 1); // The bot now opens, and may have done so.
        QVERIFY(m_ui->match().setup().seed != seed);
    }

    void playsByKeyboard()
    {
        m_ui->start(setupOf("evopawness", {{"manaStart", 10}}));
        const auto press = [&](std::initializer_list<Qt::Key> keys) {
            for (const Qt::Key key : keys)
                m_ui->press(key);
        };
        press({Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(m_ui->lastAction(), "e8+");
        m_ui->type("a2+");
        press({Qt::Key_Escape, Qt::Key_Space, Qt::Key_Space, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(m_ui->lastAction(), "e8=R");
    }

    void anIllegalDropIsExplainedAndThePieceGoesBack()
    {
        m_ui->start(matchAfter(setupOf("evopawness"), "a8+ a2+"));
        m_ui->dragScene(centerOf("a8"), centerOf("c5"));
        QCOMPARE(m_ui->notice(), "The soldier on a8 does not reach c5");
        QCOMPARE(m_ui->match().length(), 2);
        QTRY_COMPARE(scene().pieceAt(squareAt(0, 7))->pos(), centerOf("a8"));
    }

    void theInspectorShowsTheSelectedPieceWhoseItemLastsUntilItFalls()
    {
        m_ui->start(setupOf("evopawness", {{"soldierStep", 8}, {"soldierAtk", 3}}));
        m_ui->type("e8+");
        m_ui->type("a2+");
        m_ui->clickScene(centerOf("e8"));
        m_ui->hoverScene(centerOf("e2"));
        const auto *inspected = m_ui->find<Inspector>()->findChild<QListView *>()->model();
        QCOMPARE(valueAt<PieceRow>(inspected->index(0, 0)).piece.square, squareAt(4, 7));

        const QPointer<PieceItem> victim = scene().pieceAt(squareAt(4, 1));
        const PieceItem *neighbour = scene().pieceAt(squareAt(6, 1));
        m_ui->clickScene(centerOf("e2"));
        QCOMPARE(m_ui->lastAction(), "e8xe2");
        QCOMPARE(scene().pieceAt(squareAt(6, 1)), neighbour);
        QTRY_VERIFY(!victim);
    }

    void theHumansSideIsNearAndCanBeFlipped()
    {
        m_ui->start(seated(setupOf("evopawness"), {"human", "casual"}));
        const auto blackKingIsLow = [&] {
            return scene().pieceAt(squareAt(4, 8))->y() > centerOf("e5").y();
        };
        QVERIFY(blackKingIsLow());
        m_ui->press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(!blackKingIsLow());
    }
};

QTEST_MAIN(EvoPawnessWindowTest)

} // namespace evopawness_window_test

#include "evopawness_window_test.moc"
