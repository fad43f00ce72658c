#include "controllers/input/evopawness/input.h"
#include "model/games/evopawness/rules/notation.h"
#include "tests/support/input_driver.h"
#include "tests/support/matches.h"
#include "tests/support/model_watcher.h"

#include <QSignalSpy>

namespace evopawness_input_test {

using namespace tf;
using namespace tf::evopawness;
using namespace tf::test;

namespace {

using Driver = InputDriver<Models, Input>;

Square square(const QString &name)
{
    return parseAction(name + u'+')->from;
}

QStringList textsOf(const ChoiceModel &choices)
{
    QStringList texts;
    for (const Choice &choice : choices.rows())
        texts << choice.text();
    return texts;
}

} // namespace

class EvoPawnessInputTest : public QObject
{
    Q_OBJECT

private slots:
    void offersExactlyTheLegalActionsAndSignalsEveryChange()
    {
        Models models;
        Input input(models);
        const std::array watchers{ModelWatcher(input.targets), ModelWatcher(input.inspected),
                                  ModelWatcher(input.choices)};
        Match match(setupOf("evopawness"));
        for (Random random(2); match.toMove(); playRandomly(match, random, 7)) {
            input.present(frameOf(match));
            QStringList offered;
            for (const PieceRow &row : QList(models.pieces.rows())) {
                input.select(row.piece.square);
                for (const Choice &choice : input.choices.rows()) {
                    QCOMPARE(choice.actions.isEmpty(), !choice.refusal.isEmpty());
                    for (const Action action : choice.actions)
                        offered << actionText(action);
                }
            }
            QStringList legal = *match.view(Viewer::spectator())->actions();
            legal.removeAll("pass");
            legal.sort();
            offered.sort();
            QCOMPARE(offered, legal);
            QVERIFY(std::ranges::all_of(watchers, &ModelWatcher::isInStep));
        }
    }

    void previewsMovesHitsAndKills()
    {
        const Setup setup = setupOf("evopawness", {{"soldierStep", 8}, {"soldierAtk", 3}});
        Driver ui(frameOf(matchAfter(setup, "e8+ a2+")));
        ui.input.select(square("e8"));
        const auto target = [&](const char *name) { return ui.input.targetAt(square(name)); };
        QVERIFY(target("e5").action == Action::move(square("e8"), square("e5")));
        QVERIFY(!target("d5").action);
        QVERIFY(target("e2").kills());
        QVERIFY(!target("e1").kills());
        QCOMPARE(target("e1").damage, 3);
        QVERIFY(ui.input.textOf(square("e1")).endsWith(" · Can be hit for 3"));
        QVERIFY(ui.input.textOf(square("e8")).endsWith(" · Selected"));
    }

    void aDropPlaysOrSaysWhyNot()
    {
        Driver ui(frameOf(matchAfter(setupOf("evopawness"), "e8+ a2+")));
        for (const char *goal : {"c2", "e8", "e7"}) {
            ui.input.press(square("e8"));
            QVERIFY(ui.input.drag());
            ui.input.release(square(goal));
        }
        QCOMPARE(ui.refusals, {"the soldier on e8 does not reach c2"});
        QCOMPARE(ui.proposed, {"e8-e7"});
        ui.input.press(square("a2"));
        QVERIFY(!ui.input.drag());
    }

    void oneClickOffersToActivateAndASecondDoesIt()
    {
        Driver ui(frameOf(Match(setupOf("evopawness"))));
        const QSignalSpy offers(&ui.input, &Input::growthRequested);
        ui.input.press(square("a8"));
        ui.input.release(square("a8"));
        QCOMPARE(ui.input.prompt(), "Click it again to activate it.");
        QVERIFY(offers.size() == 1 && ui.proposed.isEmpty());
        ui.input.moveCursor(square("a8"));
        ui.input.confirm();
        QCOMPARE(ui.proposed, {"a8+"});
    }

    void aNewFrameLetsGoOfThePiece()
    {
        const Frame frame = frameOf(matchAfter(setupOf("evopawness"), "e8+ a2+"));
        Driver ui(frame);
        ui.input.press(square("e8"));
        QVERIFY(ui.input.drag());
        ui.input.present(frame);
        ui.input.release(square("e7"));
        QVERIFY(ui.proposed.isEmpty() && !ui.input.selection.hasSelection());
    }

    void aPieceStaysSelectedWhileOthersPlayUntilItFalls()
    {
        const Setup setup = setupOf("evopawness", {{"soldierStep", 8}, {"soldierAtk", 3}});
        const auto watching = [&](const char *actions) {
            return frameOf(matchAfter(setup, actions), Viewer::spectator());
        };
        Driver ui(watching("e8+ e2+ a8+"));
        ui.input.selection.selectRow(ui.models.rowAt(square("e2")));
        QCOMPARE(ui.input.inspected.at(0).piece.square, square("e2"));
        ui.input.present(watching("e8+ e2+ a8+ e2-e3"));
        QCOMPARE(ui.input.selected(), square("e3"));
        ui.input.present(watching("e8+ e2+ a8+ e2-e3 e8xe3"));
        QCOMPARE(ui.input.selected(), Square::None);
        QCOMPARE(ui.input.inspected.rowCount() + ui.input.targets.rowCount(), 0);
    }

    void saysWhyAChoiceIsUnavailable()
    {
        Models models;
        Input input(models);
        input.present(frameOf(matchAfter(setupOf("evopawness"), "a8+ a2+")));
        input.select(square("a8"));
        QCOMPARE(textsOf(input.choices),
                 QStringList({"Move. a7", "Attack. No enemy in reach",
                              "Knight. 3 HP, 5 ATK, 1 STEP. Needs 2 more mana",
                              "Rook. 5 HP, 3 ATK, 1 STEP. Needs 2 more mana",
                              "Bishop. 5 HP, 2 ATK, 2 STEP. Needs 2 more mana"}));
        input.select(square("a2"));
        QCOMPARE(textsOf(input.choices).first(), "Move. a3. Not White's turn");
    }
};

QTEST_GUILESS_MAIN(EvoPawnessInputTest)

} // namespace evopawness_input_test

#include "evopawness_input_test.moc"
