#include "model/games/evopawness/rules/notation.h"
#include "model/items/evopawness/models.h"
#include "tests/support/matches.h"
#include "tests/support/model_watcher.h"

namespace evopawness_models_test {

using namespace tf;
using namespace tf::evopawness;
using namespace tf::test;

namespace {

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

class EvoPawnessModelsTest : public QObject
{
    Q_OBJECT

private slots:
    void offerExactlyTheLegalActionsAndSignalEveryChange()
    {
        Models models;
        const std::array<ModelWatcher, 6> watchers{
            ModelWatcher(models.board),     ModelWatcher(models.pieces),
            ModelWatcher(models.players),   ModelWatcher(models.countdowns),
            ModelWatcher(models.inspected), ModelWatcher(models.choices)};
        Match match(setupOf("evopawness"));
        for (Random random(2); match.toMove(); playRandomly(match, random, 7)) {
            models.present(frameOf(match));
            QStringList offered;
            for (const PieceRow &row : QList(models.pieces.rows())) {
                models.select(row.piece.square);
                for (const Choice &choice : models.choices.rows()) {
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

    void previewMovesHitsAndKills()
    {
        Models models;
        const Setup setup = setupOf("evopawness", {{"soldierStep", 8}, {"soldierAtk", 3}});
        models.present(frameOf(matchAfter(setup, "e8+ a2+")));
        models.select(square("e8"));
        const auto cell = [&](const char *name) { return models.board.at(placeOf(square(name))); };
        QVERIFY(cell("e5").action == Action::move(square("e8"), square("e5")));
        QVERIFY(!cell("d5").action);
        QVERIFY(cell("e2").kills);
        QVERIFY(!cell("e1").kills);
        QCOMPARE(cell("e1").damage, 3);
        QVERIFY(cell("a2").isInLastAction);
        QCOMPARE(models.refusalAt(square("c2")), "the soldier on e8 does not reach c2");
    }

    void sayWhyAChoiceIsUnavailable()
    {
        Models models;
        models.present(frameOf(matchAfter(setupOf("evopawness"), "a8+ a2+")));
        models.select(square("a8"));
        QCOMPARE(textsOf(models.choices),
                 QStringList({"Move. a7", "Attack. No enemy in reach",
                              "Knight. 3 HP, 5 ATK, 1 STEP. Needs 2 more mana",
                              "Rook. 5 HP, 3 ATK, 1 STEP. Needs 2 more mana",
                              "Bishop. 5 HP, 2 ATK, 2 STEP. Needs 2 more mana"}));
        models.select(square("a2"));
        QCOMPARE(textsOf(models.choices).first(), "Move. a3. Not White's turn");
    }

    void countDownToTheNextRunes()
    {
        Models models;
        models.present(frameOf(matchAfter(setupOf("evopawness"), "a8+ a2+")));
        QCOMPARE(models.countdowns.at(0).text(), "New runes in 2 turns");
        models.present(frameOf(matchAfter(setupOf("evopawness"), "a8+ a2+ c8+ c2+")));
        QCOMPARE(models.countdowns.at(0).text(), "New runes in 5 turns");
    }
};

QTEST_GUILESS_MAIN(EvoPawnessModelsTest)

} // namespace evopawness_models_test

#include "evopawness_models_test.moc"
